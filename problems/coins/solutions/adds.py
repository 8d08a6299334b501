"""Wrong: adds the Grundy numbers."""

import sys

answers = []
for line in sys.stdin.read().splitlines()[2::2]:
    heads = list(map(int, line.split()))
    values = [place & -place for place in heads]
    nim_sum = sum(values)
    for right, value in zip(heads, values):
        if value ^ nim_sum < value:
            # Solves n ^ (n >> 1) == right ^ (right >> 1) ^ nim_sum.
            n = right ^ (right >> 1) ^ nim_sum
            for shift in (1, 2, 4, 8, 16, 32):
                n ^= n >> shift
            answers.append(f"WIN {n + 1} {right}")
            break
    else:
        answers.append("LOSE")
print("\n".join(answers))
