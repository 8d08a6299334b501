// The linker's refusal is a compile error.
// verdict: CE
// says: main

// There is no main() here.
int answer = 5;
