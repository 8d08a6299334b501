import sys
from functools import reduce
from operator import xor

answers = []
for line in sys.stdin.read().splitlines()[2::2]:
    piles = list(map(int, line.split()))
    ones = piles.count(1)
    big_piles = len(piles) - piles.count(0) - ones
    if big_piles == 0:
        answers.append(f"WIN {piles.index(1) + 1} 0" if ones % 2 == 0 else "LOSE")
    elif big_piles == 1:
        answers.append(f"WIN {piles.index(max(piles)) + 1} {1 - ones % 2}")
    else:
        nim_sum = reduce(xor, piles)
        for number, pile in enumerate(piles, 1):
            if (pile ^ nim_sum) < pile:
                answers.append(f"WIN {number} {pile ^ nim_sum}")
                break
        else:
            answers.append("LOSE")
print("\n".join(answers))
