"""Makes the input's calls, and prints each total."""

import sys

import solution

n, calls = map(int, sys.stdin.readline().split())
solution.init(n)
for _ in range(calls):
    kind, a, b = map(int, sys.stdin.readline().split())
    if kind == 1:
        solution.weigh(a, b)
    else:
        sys.stdout.write(f"{solution.total(a, b)}\n")
