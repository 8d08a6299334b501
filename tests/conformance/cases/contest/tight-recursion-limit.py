# Sets a recursion limit with no room for frames below its own.
# verdict: AC
# problem: subtrees

import sys


def dfs(v):
    for u in g[v]:
        size[v] += dfs(u)
    return size[v]


n = int(input())
g = [[] for _ in range(n + 1)]
depth = [1] * (n + 1)
for v, p in enumerate(map(int, input().split()), 2):
    g[p].append(v)
    depth[v] = depth[p] + 1
size = [1] * (n + 1)
sys.setrecursionlimit(max(1000, max(depth) + 2))
dfs(1)
print("\n".join(map(str, size[1:])))
