import sys
from collections import deque


def main() -> None:
    n, m = map(int, sys.stdin.readline().split())
    later: list[list[int]] = [[] for _ in range(n + 1)]
    waiting = [0] * (n + 1)
    for _ in range(m):
        a, b = map(int, sys.stdin.readline().split())
        later[a].append(b)
        waiting[b] += 1
    ready = deque(step for step in range(1, n + 1) if waiting[step] == 0)
    order = []
    while ready:
        step = ready.popleft()
        order.append(step)
        for to in later[step]:
            waiting[to] -= 1
            if waiting[to] == 0:
                ready.append(to)
    if len(order) < n:
        print("NO")
    else:
        print("YES")
        print(" ".join(map(str, order)))


main()
