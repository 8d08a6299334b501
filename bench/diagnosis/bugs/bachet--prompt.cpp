// bug: It prints a prompt before reading the number of cases.
#include <iostream>
using namespace std;

int main() {
    int games;
    cout << "Enter the number of games: ";
    cin >> games;
    for (int i = 0; i < games; i++) {
        long long n, k;
        cin >> n >> k;
        cout << n % (k + 1) << "\n";
    }
    return 0;
}
