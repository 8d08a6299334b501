"""Wrong beyond two piles: makes the largest pile equal to the smallest."""

from functools import reduce
from operator import xor


def choose(piles: list[int]) -> tuple[int, int]:
    return piles.index(max(piles)), min(piles) if len(piles) > 1 else 0


for _ in range(int(input())):
    input()
    piles = list(map(int, input().split()))
    my_turn = reduce(xor, piles) != 0
    print("FIRST" if my_turn else "SECOND", flush=True)
    while any(piles):
        if my_turn:
            index, left = choose(piles)
            piles[index] = left
            print(index + 1, left, flush=True)
        else:
            number, left = map(int, input().split())
            piles[number - 1] = left
        my_turn = not my_turn
