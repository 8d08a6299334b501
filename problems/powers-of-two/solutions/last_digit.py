import sys

answers = []
for n in sys.stdin.read().split()[1:]:
    answers.append(int(n[-1]) % 3)
print("\n".join(map(str, answers)))
