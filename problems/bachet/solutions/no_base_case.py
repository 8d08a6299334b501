import sys

answers = []
# What a table gives when it goes on below the empty pile and reads zeros there.
for line in sys.stdin.readlines()[1:]:
    n, k = map(int, line.split())
    answers.append((n + 1) % (k + 1))
print("\n".join(map(str, answers)))
