// A thousand errors, each with its trail of macros.
// verdict: CE

#define TEN(x) x x x x x x x x x x

int main(void) { TEN(TEN(TEN(1 = 2;))) }
