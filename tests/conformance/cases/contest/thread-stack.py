# Recurses in a thread with a 128 MiB stack, which it does not join.
# verdict: AC
# problem: subtrees
# language: python pypy

import sys, threading


def main():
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
    print("\n".join(map(str, size[1:])))


if __name__ == "__main__":
    sys.setrecursionlimit(1 << 30)
    threading.stack_size(1 << 27)
    threading.Thread(target=main).start()
