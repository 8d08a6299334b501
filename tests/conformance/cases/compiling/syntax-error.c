// A missing semicolon.
// verdict: CE
// says: syntax-error.c

int main(void) { return 0 }
