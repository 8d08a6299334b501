# bug: It finds the quotient with floating-point division, which is not exact for large n.
t = int(input())
for _ in range(t):
    n, k = map(int, input().split())
    rounds = int(n / (k + 1))
    print(n - rounds * (k + 1))
