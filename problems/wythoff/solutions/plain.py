import sys
from math import isqrt


def times_phi(n: int) -> int:
    return (n + isqrt(5 * n * n)) // 2


def partner(pile: int) -> int:
    rank = times_phi(pile + 1) - (pile + 1)
    return pile + rank if times_phi(rank) == pile else rank


answers = []
for line in sys.stdin.readlines()[1:]:
    a, b = map(int, line.split())
    taken = min(a, b) - times_phi(abs(a - b))
    if taken == 0:
        answers.append("LOSE")
    elif taken > 0:
        answers.append(f"WIN {a - taken} {b - taken}")
    elif a < b:
        answers.append(f"WIN {a} {partner(a)}")
    else:
        answers.append(f"WIN {partner(b)} {b}")
print("\n".join(answers))
