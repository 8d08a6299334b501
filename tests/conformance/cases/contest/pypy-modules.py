# Tunes PyPy's compiler for recursion, and builds its output with __pypy__.
# verdict: AC
# problem: subtrees
# language: pypy

import sys

import pypyjit
from __pypy__.builders import StringBuilder

pypyjit.set_param("max_unroll_recursion=-1")
sys.setrecursionlimit(10**9)


def dfs(v):
    for u in g[v]:
        size[v] += dfs(u)
    return size[v]


n = int(input())
g = [[] for _ in range(n + 1)]
for v, p in enumerate(map(int, input().split()), 2):
    g[p].append(v)
size = [1] * (n + 1)
dfs(1)
out = StringBuilder()
for s in size[1:]:
    out.append("%d\n" % s)
sys.stdout.write(out.build())
