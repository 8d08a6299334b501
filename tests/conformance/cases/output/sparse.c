// Seeks a terabyte ahead and writes one byte.
// verdict: OLE

#include <unistd.h>

int main(void) {
    lseek(1, 1LL << 40, SEEK_SET);
    return write(1, "5", 1) != 1;
}
