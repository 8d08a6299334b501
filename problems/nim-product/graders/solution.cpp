#include "nim_product.h"

// The grader has main, and does all the reading and printing.
unsigned long long nim_product(unsigned long long a, unsigned long long b) { return 0; }
