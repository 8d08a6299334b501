#include <bits/stdc++.h>
using namespace std;

struct Film {
    int start, end;
};

bool ends_earlier(const Film& a, const Film& b) { return a.end < b.end; }

int main() {
    freopen("cinema.in", "r", stdin);
    freopen("cinema.out", "w", stdout);
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<Film> films(n);
    for (Film& film : films) {
        cin >> film.start >> film.end;
    }
    sort(films.begin(), films.end(), ends_earlier);
    int shown = 0;
    int free_from = 0;
    for (Film film : films) {
        if (film.start >= free_from) {
            shown++;
            free_from = film.end;
        }
    }
    cout << shown << '\n';
}
