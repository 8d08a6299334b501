import sys


def tour(neighbours: list[list[int]]) -> tuple[list[int], list[int]]:
    first = [0] * len(neighbours)
    last = [0] * len(neighbours)
    visited = 0
    stack = [1]
    while stack:
        v = stack.pop()
        if v < 0:
            last[-v] = visited
        elif first[v] == 0:
            visited += 1
            first[v] = visited
            stack.append(-v)
            stack += neighbours[v]
    return first, last


def main() -> None:
    read = sys.stdin.readline
    n, q = map(int, read().split())
    delay = [0, *map(int, read().split())]
    neighbours: list[list[int]] = [[] for _ in range(n + 1)]
    for _ in range(n - 1):
        u, v = map(int, read().split())
        neighbours[u].append(v)
        neighbours[v].append(u)
    first, last = tour(neighbours)
    tree = [0] * (n + 2)
    for v in range(1, n + 1):
        tree[first[v]] += delay[v]
        tree[last[v] + 1] -= delay[v]
    for i in range(1, n + 1):
        if i + (i & -i) <= n:
            tree[i + (i & -i)] += tree[i]

    def add(i: int, change: int) -> None:
        while i <= n:
            tree[i] += change
            i += i & -i

    def prefix(i: int) -> int:
        total = 0
        while i > 0:
            total += tree[i]
            i &= i - 1
        return total

    answers = []
    for _ in range(q):
        event = read().split()
        v = int(event[1])
        if event[0] == "1":
            change = int(event[2]) - delay[v]
            delay[v] += change
            add(first[v], change)
            add(last[v] + 1, -change)
        else:
            answers.append(prefix(first[v]))
    print("\n".join(map(str, answers)))


main()
