// Prints nothing.
// verdict: WA
// quick: yes

int main(void) { return 0; }
