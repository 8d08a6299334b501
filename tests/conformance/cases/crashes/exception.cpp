// An uncaught exception.
// verdict: RE
// says: SIGABRT

#include <vector>

int main() { return std::vector<int>().at(1); }
