import sys
from functools import reduce
from operator import xor


def xor_up_to(n: int) -> int:
    return n ^ (n // 2)


def length_with_xor(value: int) -> int:
    n = 0
    while value > 0:
        n ^= value
        value //= 2
    return n


answers = []
for line in sys.stdin.read().splitlines()[2::2]:
    heads = list(map(int, line.split()))
    values = [place & -place for place in heads]
    nim_sum = reduce(xor, values)
    for right, value in zip(heads, values):
        if (value ^ nim_sum) < value:
            left = length_with_xor(xor_up_to(right) ^ nim_sum) + 1
            answers.append(f"WIN {left} {right}")
            break
    else:
        answers.append("LOSE")
print("\n".join(answers))
