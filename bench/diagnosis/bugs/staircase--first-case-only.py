# bug: It reads t but answers only the first case.
t = int(input())
n = int(input())
a = list(map(int, input().split()))
x = 0
for coins in a[1::2]:
    x ^= coins
answer = "LOSE"
for i in range(1, n, 2):
    if a[i] ^ x < a[i]:
        answer = f"WIN {i} {a[i] - (a[i] ^ x)}"
print(answer)
