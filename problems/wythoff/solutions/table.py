"""Lists the losing pairs of the second subtask, each starting at the least unused pile."""

import sys

partner: dict[int, int] = {}
smaller_by_difference: list[int] = []
pile = 0
for difference in range(10**5 + 1):
    while pile in partner:
        pile += 1
    partner[pile], partner[pile + difference] = pile + difference, pile
    smaller_by_difference.append(pile)

answers = []
for line in sys.stdin.readlines()[1:]:
    a, b = map(int, line.split())
    taken = min(a, b) - smaller_by_difference[abs(a - b)]
    if taken == 0:
        answers.append("LOSE")
    elif taken > 0:
        answers.append(f"WIN {a - taken} {b - taken}")
    elif a < b:
        answers.append(f"WIN {a} {partner[a]}")
    else:
        answers.append(f"WIN {partner[b]} {b}")
print("\n".join(answers))
