#include "beehives.h"

// The grader has main, and does all the reading and printing. The hives are 0 to n - 1.
void init(int n) {}

void weigh(int hive, int w) {}

long long total(int first, int last) { return 0; }
