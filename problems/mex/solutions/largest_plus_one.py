import sys

answers = []
for line in sys.stdin.read().splitlines()[2::2]:
    answers.append(max(map(int, line.split()), default=-1) + 1)
print("\n".join(map(str, answers)))
