import sys
from heapq import heappop, heappush

INF = 10**18


def main() -> None:
    n, m, k = map(int, sys.stdin.readline().split())
    buses: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
    for _ in range(m):
        a, b, fare = map(int, sys.stdin.readline().split())
        buses[a].append((b, fare))
    best = [[INF] * (n + 1) for _ in range(k + 1)]
    best[0][1] = 0
    heap = [(0, 1, 0)]
    while heap:
        paid, town, used = heappop(heap)
        if town == n:
            print(paid)
            return
        if paid > best[used][town]:
            continue
        for to, fare in buses[town]:
            if paid + fare < best[used][to]:
                best[used][to] = paid + fare
                heappush(heap, (paid + fare, to, used))
            if used < k and paid < best[used + 1][to]:
                best[used + 1][to] = paid
                heappush(heap, (paid, to, used + 1))
    print(-1)


main()
