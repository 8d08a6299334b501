# Reads as many bytes as fstat reports, and writes with os.write.
# verdict: AC
# problem: subtrees
# language: python pypy

import io, os

input = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline
n = int(input())
p = [0, 0] + list(map(int, input().split()))
size = [1] * (n + 1)
for v in range(n, 1, -1):
    size[p[v]] += size[v]
os.write(1, "\n".join(map(str, size[1:])).encode())
