# Maps its input, and ends with os._exit.
# verdict: AC
# problem: products
# language: python pypy

import mmap, os, sys

input = mmap.mmap(0, 0, access=mmap.ACCESS_READ).readline
for _ in range(int(input())):
    a, b, m = map(int, input().split())
    print(a * b % m)
sys.stdout.flush()
os._exit(0)
