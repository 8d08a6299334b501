# Gathers its output for an atexit hook to write, and leaves by quit().
# verdict: AC
# problem: products
# language: python pypy

import atexit
import io
import sys

lines = iter(sys.stdin.read().splitlines())
sys.stdout = gathered = io.StringIO()


@atexit.register
def write():
    sys.__stdout__.write(gathered.getvalue())


next(lines)
for line in lines:
    a, b, m = map(int, line.split())
    print(a * b % m)
quit()
print("unreachable")
