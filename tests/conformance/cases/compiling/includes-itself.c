// Includes itself without end.
// verdict: CE

#include __FILE__

int main(void) {}
