# Lifts the limit on the stack with (-1, -1), and recurses through lru_cache.
# verdict: AC
# problem: subtrees

import resource
import sys
from functools import lru_cache

resource.setrlimit(resource.RLIMIT_STACK, (-1, -1))
sys.setrecursionlimit(10**7)


@lru_cache(maxsize=None)
def size(v):
    total = 1
    for u in g[v]:
        total += size(u)
    return total


n, *parents = map(int, sys.stdin.buffer.read().split())
g = [[] for _ in range(n + 1)]
for v, p in enumerate(parents, 2):
    g[p].append(v)
print("\n".join(str(size(v)) for v in range(1, n + 1)))
