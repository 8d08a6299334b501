from heapq import heappop, heappush

INF = 10**18


def main() -> None:
    with open("islands.in") as source:
        n, m = map(int, source.readline().split())
        ferries: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
        for _ in range(m):
            a, b, minutes = map(int, source.readline().split())
            ferries[a].append((b, minutes))
            ferries[b].append((a, minutes))
    best = [INF] * (n + 1)
    best[1] = 0
    heap = [(0, 1)]
    while heap:
        time, island = heappop(heap)
        if time > best[island]:
            continue
        for to, minutes in ferries[island]:
            if time + minutes < best[to]:
                best[to] = time + minutes
                heappush(heap, (best[to], to))
    with open("islands.out", "w") as target:
        print(" ".join(str(-1 if time == INF else time) for time in best[1:]), file=target)


main()
