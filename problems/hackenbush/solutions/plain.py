import sys
from array import array

numbers = map(int, sys.stdin.buffer.read().split())


def zeros(size: int) -> "array[int]":
    return array("i", [0]) * size


def grundy(n: int, m: int) -> int:
    value = zeros(n)
    first_arc, next_arc, target = zeros(n), zeros(2 * m + 1), zeros(2 * m + 1)
    for arc, u, v in zip(range(1, 2 * m, 2), numbers, numbers):
        if u == v:
            value[u] ^= 1
            continue
        target[arc], next_arc[arc], first_arc[u] = v, first_arc[u], arc
        arc += 1
        target[arc], next_arc[arc], first_arc[v] = u, first_arc[v], arc

    visited = bytearray(n)
    parent = zeros(n)
    leaving = zeros(n)
    order = []
    stack = [0]
    while stack:
        vertex = stack.pop()
        if visited[vertex]:
            continue
        visited[vertex] = True
        order.append(vertex)
        arc = first_arc[vertex]
        while arc:
            other, arc = target[arc], next_arc[arc]
            if not visited[other]:
                parent[other] = vertex
                stack.append(other)
            else:
                leaving[vertex] += 1
                leaving[other] -= 1
                value[vertex] ^= 1

    for vertex in reversed(order[1:]):
        up = parent[vertex]
        if leaving[vertex] == 1:
            without_parent_edge = value[vertex] ^ 1
            value[up] ^= without_parent_edge + 1
        else:
            value[up] ^= value[vertex]
        leaving[up] += leaving[vertex]
    return value[0]


answers = [grundy(next(numbers), next(numbers)) for _ in range(next(numbers))]
print("\n".join(map(str, answers)))
