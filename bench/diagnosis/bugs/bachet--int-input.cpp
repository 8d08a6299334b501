// bug: It reads n and k into 32-bit ints.
#include <iostream>
using namespace std;

int main() {
    int t;
    cin >> t;
    while (t--) {
        int n = 0, k = 0;
        cin >> n >> k;
        cout << n % (k + 1LL) << "\n";
    }
}
