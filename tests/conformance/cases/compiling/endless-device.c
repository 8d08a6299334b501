// Includes a device that never ends.
// verdict: CE

#include "/dev/zero"

int main(void) {}
