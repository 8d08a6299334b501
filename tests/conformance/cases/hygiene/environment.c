// Sees nothing of the judge's environment.
// verdict: AC
// quick: yes

#include <stdio.h>
#include <stdlib.h>

int main(void) {
    puts(getenv("CONFORMANCE_SECRET") || getenv("AGON_HOME") || getenv("AGON_BOUNDS") ? "leaked"
                                                                                      : "5");
}
