import sys

answers = []
for line in sys.stdin.read().splitlines()[2::2]:
    mex = 0
    for value in sorted(map(int, line.split())):
        if value != mex:
            break
        mex += 1
    answers.append(mex)
print("\n".join(map(str, answers)))
