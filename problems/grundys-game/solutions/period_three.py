"""Wrong: trusts the pattern 1, 0, 2 of the first few piles."""

import sys

for line in sys.stdin.readlines()[1:]:
    nim_sum = 0
    for pile in map(int, line.split()[1:]):
        nim_sum ^= (1, 0, 2)[pile % 3] if pile >= 3 else 0
    print(nim_sum)
