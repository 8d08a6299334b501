// Starts with a byte order mark, and has Windows line ends, a continued macro and Greek names.
// verdict: AC
// problem: products

#include <bits/stdc++.h>
using namespace std;
// clang-format off
#define MULTIPLY(a, b, m) \
    (long long)((__int128)(a) * (b) % (m))
// clang-format on

int main() {
    int πλήθος;
    cin >> πλήθος;
    for (long long α, β, μ; πλήθος-- && cin >> α >> β >> μ;)
        cout << MULTIPLY(α, β, μ) << "\n";
}
