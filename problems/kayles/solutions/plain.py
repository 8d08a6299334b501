import sys
from itertools import count

START, PERIOD = 71, 12

table = [0]
for n in range(1, START + PERIOD):
    reached = {table[left] ^ table[n - hit - left] for hit in (1, 2) for left in range(n - hit + 1)}
    table.append(next(value for value in count() if value not in reached))

answers = []
for line in sys.stdin.readlines()[1:]:
    nim_sum = 0
    for row in map(int, line.split()[1:]):
        folded = row if row < START else START + (row - START) % PERIOD
        nim_sum ^= table[folded]
    answers.append(nim_sum)
print("\n".join(map(str, answers)))
