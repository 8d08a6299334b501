import sys
from itertools import count

START, PERIOD = 52, 34

table = [0]
for n in range(1, START + PERIOD):
    reached = {table[max(i - 2, 0)] ^ table[max(n - i - 1, 0)] for i in range(1, n + 1)}
    table.append(next(value for value in count() if value not in reached))

answers = []
for line in sys.stdin.readlines()[1:]:
    nim_sum = 0
    for row in map(int, line.split()[1:]):
        folded = row if row < START else START + (row - START) % PERIOD
        nim_sum ^= table[folded]
    answers.append(nim_sum)
print("\n".join(map(str, answers)))
