"""Wrong: swaps the winning and the losing positions of normal Nim."""

import sys
from functools import reduce
from operator import xor

answers = []
for line in sys.stdin.read().splitlines()[2::2]:
    piles = list(map(int, line.split()))
    if reduce(xor, piles) == 0:
        answers.append(f"WIN {piles.index(max(piles)) + 1} {max(piles) - 1}")
    else:
        answers.append("LOSE")
print("\n".join(answers))
