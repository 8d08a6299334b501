"""Wrong: always plays in the largest pile."""

from functools import reduce
from operator import xor


def choose(piles: list[int]) -> tuple[int, int]:
    return piles.index(max(piles)), max(piles) ^ reduce(xor, piles)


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
