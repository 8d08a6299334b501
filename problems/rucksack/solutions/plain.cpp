#include <bits/stdc++.h>
using namespace std;

const int MAX_CAPACITY = 30005;

long long best[MAX_CAPACITY];

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, capacity;
    cin >> n >> capacity;
    for (int i = 0; i < n; i++) {
        int weight, price;
        cin >> weight >> price;
        for (int room = capacity; room >= weight; room--) {
            best[room] = max(best[room], best[room - weight] + price);
        }
    }
    cout << best[capacity] << "\n";
}
