import sys
from functools import reduce
from operator import xor

answers = []
for line in sys.stdin.read().splitlines()[2::2]:
    piles = list(map(int, line.split()))
    nim_sum = reduce(xor, piles)
    for number, pile in enumerate(piles, 1):
        if (pile ^ nim_sum) < pile:
            answers.append(f"WIN {number} {pile ^ nim_sum}")
            break
    else:
        answers.append("LOSE")
print("\n".join(answers))
