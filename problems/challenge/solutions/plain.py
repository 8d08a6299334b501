import sys
from functools import reduce
from operator import xor

answers = []
for line in sys.stdin.read().splitlines()[2::2]:
    piles = list(map(int, line.split()))
    nim_sum = reduce(xor, piles)
    moves = [f"{i} {pile ^ nim_sum}" for i, pile in enumerate(piles, 1) if (pile ^ nim_sum) < pile]
    answers += [f"{nim_sum} {len(moves)}", *moves]
print("\n".join(answers))
