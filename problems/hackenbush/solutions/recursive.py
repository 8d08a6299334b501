import sys

numbers = map(int, sys.stdin.buffer.read().split())


def grundy(n: int, m: int) -> int:
    neighbours: list[list[int]] = [[] for _ in range(n)]
    for _ in range(m):
        u, v = next(numbers), next(numbers)
        neighbours[u].append(v)
        neighbours[v].append(u)
    depth = [-1] * n

    def search(vertex: int, level: int) -> tuple[int, int]:
        """The value on the vertex, and the number of edges that leave its subtree."""
        depth[vertex] = level
        value, leaving = neighbours[vertex].count(vertex) // 2 % 2, 0
        for other in neighbours[vertex]:
            if depth[other] < 0:
                carried, crossing = search(other, level + 1)
                value ^= (carried ^ 1) + 1 if crossing == 1 else carried
                leaving += crossing
            if depth[other] < level:
                value ^= 1
                leaving += 1
            elif depth[other] > level:
                leaving -= 1
        return value, leaving

    return search(0, 0)[0]


answers = [grundy(next(numbers), next(numbers)) for _ in range(next(numbers))]
print("\n".join(map(str, answers)))
