# Raises the recursion limit to a million, and goes 100,000 deep.
# verdict: AC
# problem: subtrees
# language: python pypy
# quick: yes

import sys

sys.setrecursionlimit(10**6)
input = sys.stdin.readline


def dfs(v):
    for u in g[v]:
        dfs(u)
        size[v] += size[u]


n = int(input())
g = [[] for _ in range(n + 1)]
for v, p in enumerate(map(int, input().split()), 2):
    g[p].append(v)
size = [1] * (n + 1)
dfs(1)
print("\n".join(map(str, size[1:])))
