// Is golfed: no header, no types and no return.
// verdict: AC
// problem: subtrees
// quick: yes

n, i, p[1 << 18], s[1 << 18];
main() {
    for (scanf("%d", &n), i = 2; i <= n;)
        scanf("%d", p + i++);
    for (i = n; i; i--)
        s[p[i]] += ++s[i];
    for (; i++ < n;)
        printf("%d\n", s[i]);
}
