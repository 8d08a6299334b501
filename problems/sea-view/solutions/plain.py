with open("seaview.in") as source:
    n = int(source.readline())
    height = [0, *map(int, source.readline().split())]

candidates: list[int] = []
answers = []
for i in range(1, n + 1):
    while candidates and height[candidates[-1]] <= height[i]:
        candidates.pop()
    answers.append(candidates[-1] if candidates else 0)
    candidates.append(i)

with open("seaview.out", "w") as target:
    target.write(" ".join(map(str, answers)) + "\n")
