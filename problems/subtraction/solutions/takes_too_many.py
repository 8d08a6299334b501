import sys

lines = sys.stdin.readlines()
takes = list(map(int, lines[1].split()))
piles = list(map(int, lines[3:]))
wins = [False]
for pile in range(1, max(piles) + 1):
    wins.append(any(not wins[max(0, pile - take)] for take in takes))
print("\n".join("WIN" if wins[pile] else "LOSE" for pile in piles))
