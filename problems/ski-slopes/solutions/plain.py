from collections import deque

UNREACHED = -(10**18)


def main() -> None:
    with open("ski.in") as source:
        n, m = map(int, source.readline().split())
        slopes: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
        waiting = [0] * (n + 1)
        for _ in range(m):
            a, b, mark = map(int, source.readline().split())
            slopes[a].append((b, mark))
            waiting[b] += 1
    ready = deque(hut for hut in range(1, n + 1) if waiting[hut] == 0)
    best = [UNREACHED] * (n + 1)
    best[1] = 0
    while ready:
        hut = ready.popleft()
        for to, mark in slopes[hut]:
            if best[hut] != UNREACHED:
                best[to] = max(best[to], best[hut] + mark)
            waiting[to] -= 1
            if waiting[to] == 0:
                ready.append(to)
    with open("ski.out", "w") as target:
        print("NO" if best[n] == UNREACHED else best[n], file=target)


main()
