// Seeds from every usual source, and reports its time on standard error.
// verdict: AC
// problem: subtrees

#include <bits/stdc++.h>
using namespace std;

mt19937_64 rng(random_device{}() ^ (uint64_t) new char);

int main() {
    auto start = chrono::high_resolution_clock::now();
    srand(time(NULL));
    int n;
    cin >> n;
    vector<int> p(n + 1), sz(n + 1), order(n - 1);
    for (int i = 2; i <= n; i++)
        cin >> p[i];
    iota(order.begin(), order.end(), 2);
    random_shuffle(order.begin(), order.end());
    shuffle(order.begin(), order.end(), rng);
    ranges::sort(order, greater{});
    for (int v : order)
        sz[p[v]] += sz[v] + 1;
    for (int s : sz | views::drop(1))
        cout << s + 1 << '\n';
    cerr << "Time: " << 1.0 * clock() / CLOCKS_PER_SEC << " s\n";
    clog << chrono::duration<double>(chrono::high_resolution_clock::now() - start).count() << endl;
}
