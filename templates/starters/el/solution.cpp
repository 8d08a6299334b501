#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    long long n = 0;
    cin >> n;
    // Γράψε εδώ τη λύση σου. Τύπωσε με: cout << n << '\n';
}
