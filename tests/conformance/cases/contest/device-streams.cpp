// Keeps the file streams of an olympiad solution, pointed at the standard devices.
// verdict: AC
// problem: subtrees

#include <fstream>
using namespace std;

ifstream fin("/dev/stdin");
ofstream fout("/dev/stdout");
int p[200005], sz[200005];

int main() {
    int n;
    fin >> n;
    for (int i = 2; i <= n; i++)
        fin >> p[i];
    for (int i = n; i; i--)
        sz[p[i]] += ++sz[i];
    for (int i = 1; i <= n; i++)
        fout << sz[i] << '\n';
    fout.close();
}
