import sys


def main() -> None:
    read = sys.stdin.readline
    n, q = map(int, read().split())
    highest = [list(map(int, read().split()))]
    half = 1
    while 2 * half <= n:
        below = highest[-1]
        highest.append([a if a > b else b for a, b in zip(below, below[half:])])
        half *= 2
    answers = []
    for _ in range(q):
        first, last = map(int, read().split())
        first -= 1
        level = (last - first).bit_length() - 1
        answers.append(max(highest[level][first], highest[level][last - (1 << level)]))
    print("\n".join(map(str, answers)))


main()
