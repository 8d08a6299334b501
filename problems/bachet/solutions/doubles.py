import sys

answers = []
for line in sys.stdin.readlines()[1:]:
    n, k = map(float, line.split())
    answers.append(int(n % (k + 1)))
print("\n".join(map(str, answers)))
