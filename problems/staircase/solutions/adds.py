import sys

numbers = map(int, sys.stdin.buffer.read().split())
answers = []
for _ in range(next(numbers)):
    n = next(numbers)
    coins = [next(numbers) for _ in range(n)]
    steps = range(1, n, 2)
    nim_sum = 0
    for step in steps:
        nim_sum += coins[step]
    for step in steps:
        keep = coins[step] ^ nim_sum
        if keep < coins[step]:
            answers.append(f"WIN {step} {coins[step] - keep}")
            break
    else:
        answers.append("LOSE")
print("\n".join(answers))
