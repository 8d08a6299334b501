import sys
from itertools import count

cases = [list(map(int, line.split()[1:])) for line in sys.stdin.readlines()[1:]]
table = [0]
for n in range(1, max(map(max, cases)) + 1):
    reached = {table[i] ^ table[n - i] for i in range(1, (n + 1) // 2)}
    table.append(next(value for value in count() if value not in reached))

answers = []
for piles in cases:
    nim_sum = 0
    for pile in piles:
        nim_sum ^= table[pile]
    answers.append(nim_sum)
print("\n".join(map(str, answers)))
