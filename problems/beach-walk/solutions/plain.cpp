#include <bits/stdc++.h>
using namespace std;

int main() {
    freopen("beach.in", "r", stdin);
    freopen("beach.out", "w", stdout);
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    long long bag;
    cin >> n >> bag;
    vector<int> litter(n);
    for (int& grams : litter) {
        cin >> grams;
    }
    long long sum = 0;
    int left = 0;
    int longest = 0;
    for (int right = 0; right < n; right++) {
        sum += litter[right];
        while (sum > bag) {
            sum -= litter[left];
            left++;
        }
        longest = max(longest, right - left + 1);
    }
    cout << longest << '\n';
}
