// Never stops computing.
// verdict: TLE
// time: 100ms
// says: CPU time
// quick: yes

int main(void) {
    for (;;) {
    }
}
