import sys

INF = 10**18


def main() -> None:
    n, m, q = map(int, sys.stdin.readline().split())
    best = [[INF] * n for _ in range(n)]
    for town in range(n):
        best[town][town] = 0
    for _ in range(m):
        a, b, length = map(int, sys.stdin.readline().split())
        if length < best[a - 1][b - 1]:
            best[a - 1][b - 1] = length
            best[b - 1][a - 1] = length
    for via in range(n):
        for row in best:
            first = row[via]
            for to, second in enumerate(best[via]):
                if first + second < row[to]:
                    row[to] = first + second
    answers = []
    for _ in range(q):
        start, end = map(int, sys.stdin.readline().split())
        length = best[start - 1][end - 1]
        answers.append(-1 if length == INF else length)
    print("\n".join(map(str, answers)))


main()
