import sys

lines = sys.stdin.readlines()
takes = list(map(int, lines[1].split()))
piles = list(map(int, lines[3:]))
wins = [True]
for pile in range(1, max(piles) + 1):
    wins.append(any(not wins[pile - take] for take in takes if take <= pile))
print("\n".join("WIN" if wins[pile] else "LOSE" for pile in piles))
