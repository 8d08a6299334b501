import sys
from itertools import accumulate

n, m = map(int, sys.stdin.readline().split())
change = [0] * (n + 2)
for _ in range(m):
    left, right, added = map(int, sys.stdin.readline().split())
    change[left] += added
    change[right + 1] -= added
print(" ".join(map(str, accumulate(change[1 : n + 1]))))
