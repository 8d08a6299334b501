#include "nim_product.h"

// Ο grader έχει τη main, και αναλαμβάνει την είσοδο και την έξοδο.
unsigned long long nim_product(unsigned long long a, unsigned long long b) { return 0; }
