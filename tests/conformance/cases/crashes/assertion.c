// A failed assertion.
// verdict: RE
// says: SIGABRT

#include <assert.h>
#include <stdio.h>

int main(void) {
    int a, b;
    assert(scanf("%d %d", &a, &b) == 3);
}
