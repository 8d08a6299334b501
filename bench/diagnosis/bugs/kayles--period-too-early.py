# bug: It trusts the period of 12 from row 60 on, but the last exception is at 70.
g = [0] * 72
for n in range(1, 72):
    seen = {g[i] ^ g[n - pins - i] for pins in (1, 2) for i in range(n - pins + 1)}
    while g[n] in seen:
        g[n] += 1

for _ in range(int(input())):
    total = 0
    for row in list(map(int, input().split()))[1:]:
        total ^= g[row] if row < 60 else g[60 + row % 12]
    print(total)
