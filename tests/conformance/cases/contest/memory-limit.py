# Sets its own limit on address space, and turns the collector off.
# verdict: AC
# problem: products

import gc
import resource

resource.setrlimit(resource.RLIMIT_AS, (2**31, 2**31))
gc.disable()

for _ in range(int(input())):
    a, b, m = map(int, input().split())
    print(a * b % m)
