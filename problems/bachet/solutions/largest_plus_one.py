import sys

answers = []
# With the largest value plus one for a mex, the table just counts upwards.
for line in sys.stdin.readlines()[1:]:
    n, k = map(int, line.split())
    answers.append(n)
print("\n".join(map(str, answers)))
