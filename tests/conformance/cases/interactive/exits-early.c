// Exits without a word.
// verdict: WA
// problem: dialogue

int main(void) { return 0; }
