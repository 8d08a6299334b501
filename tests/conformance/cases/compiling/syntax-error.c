// A missing semicolon.
// verdict: CE
// says: syntax-error.c
// quick: yes

int main(void) { return 0 }
