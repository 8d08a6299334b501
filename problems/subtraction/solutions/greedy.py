import sys

lines = sys.stdin.readlines()
takes = list(map(int, lines[1].split()))
piles = list(map(int, lines[3:]))
wins = [False]
for pile in range(1, max(piles) + 1):
    wins.append(pile >= takes[0] and not wins[pile - max(s for s in takes if s <= pile)])
print("\n".join("WIN" if wins[pile] else "LOSE" for pile in piles))
