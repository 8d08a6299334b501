"""Also right: raises an odd step from the even step above it whenever that wins."""

import sys

numbers = map(int, sys.stdin.buffer.read().split())
answers = []
for _ in range(next(numbers)):
    n = next(numbers)
    coins = [next(numbers) for _ in range(n)]
    steps = range(1, n, 2)
    nim_sum = 0
    for step in steps:
        nim_sum ^= coins[step]
    answer = "LOSE"
    for step in steps:
        change = (coins[step] ^ nim_sum) - coins[step]
        if change < 0:
            answer = f"WIN {step} {-change}"
        elif step + 1 < n and 0 < change <= coins[step + 1]:
            answer = f"WIN {step + 1} {change}"
            break
    answers.append(answer)
print("\n".join(answers))
