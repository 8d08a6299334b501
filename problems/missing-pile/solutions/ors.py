import sys
from functools import reduce
from operator import or_

lines = sys.stdin.read().splitlines()
for header, line in zip(lines[1::2], lines[2::2]):
    nim_sum = int(header.split()[1])
    piles = map(int, line.split())
    print(nim_sum ^ reduce(or_, piles))
