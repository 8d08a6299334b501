import sys
from bisect import bisect_left


def main() -> None:
    n = int(sys.stdin.readline())
    requests = []
    for _ in range(n):
        first, last, pay = map(int, sys.stdin.readline().split())
        requests.append((last, first, pay))
    requests.sort()
    ends: list[int] = []
    best = [0]
    for last, first, pay in requests:
        before = bisect_left(ends, first)
        best.append(max(best[-1], best[before] + pay))
        ends.append(last)
    print(best[-1])


main()
