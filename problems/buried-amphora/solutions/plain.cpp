#include <bits/stdc++.h>
using namespace std;

int main() {
    long long n;
    cin >> n;
    long long low = 1;
    long long high = n;
    while (low < high) {
        long long middle = (low + high) / 2;
        cout << "? " << middle << endl;
        string reply;
        cin >> reply;
        if (reply == "YES") {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    cout << "! " << low << endl;
}
