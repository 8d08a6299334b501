// bug: It writes its answers to output.txt instead of standard output.
#include <fstream>
#include <iostream>
using namespace std;

int main() {
    ofstream fout("output.txt");
    int t;
    cin >> t;
    while (t--) {
        int k;
        long long s;
        cin >> k >> s;
        for (int i = 0; i < k; i++) {
            long long a;
            cin >> a;
            s ^= a;
        }
        fout << s << "\n";
    }
}
