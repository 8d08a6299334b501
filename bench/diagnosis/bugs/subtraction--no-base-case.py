# bug: It has no base case for a pile with no move, which keeps the table's default of a win.
k = int(input())
moves = list(map(int, input().split()))
piles = [int(input()) for _ in range(int(input()))]
win = [True] * (max(piles) + 1)
for n in range(moves[0], len(win)):
    win[n] = not all(win[n - s] for s in moves if s <= n)
print("\n".join("WIN" if win[n] else "LOSE" for n in piles))
