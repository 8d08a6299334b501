#include <bits/stdc++.h>

#include "nim_product.h"
using namespace std;

const int TABLE_SIZE = 256;
int table[TABLE_SIZE][TABLE_SIZE];

unsigned long long multiply(unsigned long long a, unsigned long long b, int bits) {
    if (a <= 1 || b <= 1) {
        return a * b;
    }
    bool fits = max(a, b) < TABLE_SIZE;
    if (fits && table[a][b] != 0) {
        return table[a][b];
    }
    int half = bits / 2;
    unsigned long long fermat = 1ULL << half;
    auto a_high = a >> half;
    auto b_high = b >> half;
    auto a_low = a % fermat;
    auto b_low = b % fermat;
    auto low = multiply(a_low, b_low, half);
    auto high = multiply(a_high, b_high, half);
    auto mixed = multiply(a_low ^ a_high, b_low ^ b_high, half);
    auto product = ((mixed ^ low) << half) ^ low ^ multiply(high, fermat / 2, half);
    if (fits) {
        table[a][b] = product;
    }
    return product;
}

unsigned long long nim_product(unsigned long long a, unsigned long long b) {
    return multiply(a, b, 64);
}
