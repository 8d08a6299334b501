import sys

numbers = map(int, sys.stdin.buffer.read().split())


def grundy(n: int, m: int) -> int:
    for _ in range(2 * m):
        next(numbers)
    return m  # adding wherever XOR belongs just counts the edges


answers = [grundy(next(numbers), next(numbers)) for _ in range(next(numbers))]
print("\n".join(map(str, answers)))
