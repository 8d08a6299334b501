"""Wrong: plays ordinary Nim, whatever m is."""

import sys
from functools import reduce
from operator import xor

for line in sys.stdin.read().splitlines()[2::2]:
    piles = list(map(int, line.split()))
    nim_sum = reduce(xor, piles)
    for index, pile in enumerate(piles):
        if pile ^ nim_sum < pile:
            piles[index] ^= nim_sum
            break
    print("WIN " + " ".join(map(str, piles)) if nim_sum else "LOSE")
