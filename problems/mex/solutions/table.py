import sys

# Noting the last case that held each value saves clearing the table.
last_case = [-1] * (10**6 + 2)
answers = []
for case, line in enumerate(sys.stdin.read().splitlines()[2::2]):
    for value in map(int, line.split()):
        last_case[value] = case
    mex = 0
    while last_case[mex] == case:
        mex += 1
    answers.append(mex)
print("\n".join(map(str, answers)))
