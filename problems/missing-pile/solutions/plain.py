import sys
from functools import reduce
from operator import xor

lines = sys.stdin.read().splitlines()
for header, line in zip(lines[1::2], lines[2::2]):
    nim_sum = int(header.split()[1])
    piles = map(int, line.split())
    print(reduce(xor, piles, nim_sum))
