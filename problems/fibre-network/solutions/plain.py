import sys


def root(parent: list[int], village: int) -> int:
    while parent[village] != village:
        parent[village] = parent[parent[village]]
        village = parent[village]
    return village


def main() -> None:
    n, m = map(int, sys.stdin.readline().split())
    cables = []
    for number in range(1, m + 1):
        a, b, cost = map(int, sys.stdin.readline().split())
        cables.append((cost, number, a, b))
    cables.sort(key=lambda cable: cable[0])
    parent = list(range(n + 1))
    total = 0
    chosen = []
    for cost, number, a, b in cables:
        first = root(parent, a)
        second = root(parent, b)
        if first != second:
            parent[first] = second
            total += cost
            chosen.append(number)
    if len(chosen) < n - 1:
        print(-1)
    else:
        print(total)
        print(" ".join(map(str, chosen)))


main()
