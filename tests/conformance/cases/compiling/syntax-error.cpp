// An undeclared name.
// verdict: CE
// says: syntax-error.cpp

int main() { return undeclared; }
