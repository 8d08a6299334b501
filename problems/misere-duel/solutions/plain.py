from functools import reduce
from operator import xor


def choose(piles: list[int]) -> tuple[int, int]:
    big_piles = sum(pile > 1 for pile in piles)
    if big_piles == 0:
        return piles.index(1), 0
    if big_piles == 1:
        return piles.index(max(piles)), 1 - piles.count(1) % 2
    nim_sum = reduce(xor, piles)
    index = next(index for index, pile in enumerate(piles) if (pile ^ nim_sum) < pile)
    return index, piles[index] ^ nim_sum


for _ in range(int(input())):
    input()
    piles = list(map(int, input().split()))
    my_turn = reduce(xor, piles) != 0 if max(piles) > 1 else sum(piles) % 2 == 0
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
