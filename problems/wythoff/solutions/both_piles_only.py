"""Wrong: looks for a winning move only among those that take from both piles."""

import sys
from math import isqrt

for line in sys.stdin.readlines()[1:]:
    a, b = map(int, line.split())
    taken = min(a, b) - (abs(a - b) + isqrt(5 * (a - b) ** 2)) // 2
    print(f"WIN {a - taken} {b - taken}" if taken > 0 else "LOSE")
