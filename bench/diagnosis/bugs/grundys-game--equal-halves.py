# bug: An off-by-one in the range lets a pile split into two equal halves.
cases = [list(map(int, input().split()))[1:] for _ in range(int(input()))]
g = [0] * (max(max(case) for case in cases) + 1)
for n in range(1, len(g)):
    seen = {g[i] ^ g[n - i] for i in range(1, n // 2 + 1)}
    while g[n] in seen:
        g[n] += 1
for case in cases:
    total = 0
    for pile in case:
        total ^= g[pile]
    print(total)
