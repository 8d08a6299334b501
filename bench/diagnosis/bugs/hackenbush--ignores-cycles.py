# bug: It evaluates a spanning tree and ignores the edges that close cycles.
import sys

read = sys.stdin.readline
for _ in range(int(read())):
    n, m = map(int, read().split())
    adj: list[list[int]] = [[] for _ in range(n)]
    for _ in range(m):
        u, v = map(int, read().split())
        adj[u].append(v)
        adj[v].append(u)
    parent = [-1] * n
    parent[0] = 0
    order = [0]
    for v in order:
        for u in adj[v]:
            if parent[u] < 0:
                parent[u] = v
                order.append(u)
    g = [0] * n
    for v in reversed(order[1:]):
        g[parent[v]] ^= g[v] + 1
    print(g[0])
