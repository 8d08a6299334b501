from collections import deque


def main() -> None:
    with open("nights.in") as source:
        n, k = map(int, source.readline().split())
        temperature = list(map(int, source.readline().split()))
    candidates: deque[int] = deque()
    answers = []
    for i in range(n):
        while candidates and temperature[candidates[-1]] >= temperature[i]:
            candidates.pop()
        candidates.append(i)
        if candidates[0] == i - k:
            candidates.popleft()
        if i + 1 >= k:
            answers.append(temperature[candidates[0]])
    with open("nights.out", "w") as target:
        target.write("\n".join(map(str, answers)) + "\n")


main()
