"""Wrong: always plays in the largest pile."""

import sys
from functools import reduce
from operator import xor

answers = []
for line in sys.stdin.read().splitlines()[2::2]:
    piles = list(map(int, line.split()))
    nim_sum = reduce(xor, piles)
    largest = max(piles)
    answers.append(f"WIN {piles.index(largest) + 1} {largest ^ nim_sum}" if nim_sum else "LOSE")
print("\n".join(answers))
