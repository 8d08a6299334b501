// Accepts only a well-formed input. Ask for every token, space and line break of your format.
#include "kit.h"

int main() {
    kit::Validator test;
    long long n = test.int_line("n");
    test.ints_line(n, "a");
    test.finish();
}
