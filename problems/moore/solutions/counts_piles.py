"""Wrong: counts the non-empty piles, as if each held one stone."""

import sys

lines = sys.stdin.read().splitlines()
for header, line in zip(lines[1::2], lines[2::2]):
    piles = list(map(int, line.split()))
    holders = [index for index, pile in enumerate(piles) if pile]
    excess = len(holders) % (int(header.split()[1]) + 1)
    for index in holders[:excess]:
        piles[index] = 0
    print("WIN " + " ".join(map(str, piles)) if excess else "LOSE")
