// Exits as a failed exec would.
// verdict: RE
// says: code 127

int main(void) { return 127; }
