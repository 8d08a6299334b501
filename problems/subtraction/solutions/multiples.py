import sys

lines = sys.stdin.readlines()
takes = list(map(int, lines[1].split()))
piles = list(map(int, lines[3:]))
print("\n".join("WIN" if pile % (takes[-1] + 1) else "LOSE" for pile in piles))
