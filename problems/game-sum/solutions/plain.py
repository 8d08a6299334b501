import sys
from functools import reduce
from operator import xor


def grundy(pile: list[str]) -> int:
    rule, stones = pile[0], int(pile[1])
    if rule == "BACHET":
        return stones % (int(pile[2]) + 1)
    if rule == "POWERS":
        return stones % 3
    if rule == "HALF":
        while stones % 2:
            stones //= 2
        return stones // 2
    return stones


def lowered(pile: list[str], target: int) -> int:
    rule, stones = pile[0], int(pile[1])
    if rule != "HALF":
        return stones - (grundy(pile) - target)
    left = 2 * target
    while 2 * left < stones:
        left = 2 * left + 1
    return left


lines = iter(sys.stdin.read().splitlines()[1:])
for count in lines:
    piles = [next(lines).split() for _ in range(int(count))]
    values = list(map(grundy, piles))
    nim_sum = reduce(xor, values)
    for index, value in enumerate(values):
        if (value ^ nim_sum) < value:
            print("WIN", index + 1, lowered(piles[index], value ^ nim_sum))
            break
    else:
        print("LOSE")
