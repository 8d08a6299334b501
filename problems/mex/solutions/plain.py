import sys

lines = sys.stdin.read().splitlines()
answers = []
for line in lines[2::2]:
    values = set(map(int, line.split()))
    mex = 0
    while mex in values:
        mex += 1
    answers.append(mex)
print("\n".join(map(str, answers)))
