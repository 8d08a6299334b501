import sys
from collections import deque

INF = 10**9


def main() -> None:
    n, m = map(int, sys.stdin.readline().split())
    forward: list[list[int]] = [[] for _ in range(n + 1)]
    backward: list[list[int]] = [[] for _ in range(n + 1)]
    for _ in range(m):
        a, b = map(int, sys.stdin.readline().split())
        forward[a].append(b)
        backward[b].append(a)
    best = [INF] * (n + 1)
    best[1] = 0
    waiting = deque([1])
    while waiting:
        square = waiting.popleft()
        cost = best[square]
        for to in forward[square]:
            if cost < best[to]:
                best[to] = cost
                waiting.appendleft(to)
        for to in backward[square]:
            if cost + 1 < best[to]:
                best[to] = cost + 1
                waiting.append(to)
    print(" ".join(str(-1 if cost == INF else cost) for cost in best[1:]))


main()
