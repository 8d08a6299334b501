import sys

answers = []
for line in sys.stdin.readlines()[1:]:
    n, k = map(int, line.split())
    answers.append(n % k)
print("\n".join(map(str, answers)))
