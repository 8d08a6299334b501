# Recurses through generators on a list, so that no stack grows.
# verdict: AC
# problem: subtrees
# language: python pypy

import sys
from types import GeneratorType


def run(call):
    stack, result = [call], None
    while stack:
        result = stack[-1].send(result)
        if isinstance(result, GeneratorType):
            stack.append(result)
            result = None
        else:
            stack.pop()


def dfs(v):
    for u in g[v]:
        size[v] += yield dfs(u)
    yield size[v]


n = int(sys.stdin.readline())
g = [[] for _ in range(n + 1)]
for v, p in enumerate(sys.stdin.readline().split(), 2):
    g[int(p)].append(v)
size = [1] * (n + 1)
run(dfs(1))
sys.stdout.writelines(f"{s}\n" for s in size[1:])
