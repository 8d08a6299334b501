# Asks for a stack of 512 MiB, with no hard limit.
# verdict: AC
# problem: products
# language: python pypy

import resource, sys

resource.setrlimit(resource.RLIMIT_STACK, [2**29, resource.RLIM_INFINITY])
sys.setrecursionlimit(0x100000)


def times(a, b, m):
    return b and (2 * times(a, b // 2, m) + b % 2 * a) % m


for _ in range(int(input())):
    print(times(*map(int, input().split())))
