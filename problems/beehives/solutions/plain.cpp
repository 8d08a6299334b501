#include <bits/stdc++.h>
using namespace std;

#include "beehives.h"

vector<int> honey;
vector<long long> tree;

void init(int n) {
    honey.resize(n);
    tree.resize(n + 1);
}

void weigh(int hive, int w) {
    int change = w - honey[hive];
    honey[hive] = w;
    for (int i = hive + 1; i <= (int)honey.size(); i += i & -i) {
        tree[i] += change;
    }
}

long long prefix(int count) {
    long long sum = 0;
    for (int i = count; i > 0; i -= i & -i) {
        sum += tree[i];
    }
    return sum;
}

long long total(int first, int last) { return prefix(last + 1) - prefix(first); }
