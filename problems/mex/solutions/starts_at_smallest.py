import sys

answers = []
for line in sys.stdin.read().splitlines()[2::2]:
    values = set(map(int, line.split()))
    mex = min(values, default=0)
    while mex in values:
        mex += 1
    answers.append(mex)
print("\n".join(map(str, answers)))
