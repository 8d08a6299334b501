// Sets a Greek locale, and keeps a Windows console open in three ways.
// verdict: AC
// problem: products

#include <clocale>
#include <cstdio>
#include <cstdlib>
#include <iostream>
using namespace std;

int main() {
    setlocale(LC_ALL, "Greek");
    system("chcp 1253");
    int t;
    cin >> t;
    for (long long a, b, m; t-- && cin >> a >> b >> m;)
        cout << (long long)((__int128)a * b % m) << endl;
    getchar();
    cin.get();
    system("pause");
    return 0;
}
