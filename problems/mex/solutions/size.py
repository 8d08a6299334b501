import sys

answers = []
for line in sys.stdin.read().splitlines()[2::2]:
    answers.append(len(set(line.split())))
print("\n".join(map(str, answers)))
