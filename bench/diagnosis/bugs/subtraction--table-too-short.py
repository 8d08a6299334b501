# bug: The table has max(n) entries, one too few for the largest pile.
k = int(input())
moves = list(map(int, input().split()))
piles = [int(input()) for _ in range(int(input()))]
size = max(piles)
win = [False] * size
for n in range(size):
    if not win[n]:
        for s in moves:
            if n + s < size:
                win[n + s] = True
for n in piles:
    print("WIN" if win[n] else "LOSE")  # crashes here
