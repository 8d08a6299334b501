#include "beehives.h"

// Ο grader έχει τη main, και αναλαμβάνει την είσοδο και την έξοδο. Οι κυψέλες είναι 0 έως n - 1.
void init(int n) {}

void weigh(int hive, int w) {}

long long total(int first, int last) { return 0; }
