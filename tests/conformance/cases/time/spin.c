// Never stops computing.
// verdict: TLE
// time: 100ms
// says: CPU time

int main(void) {
    for (;;) {
    }
}
