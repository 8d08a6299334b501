import sys
from array import array

numbers = map(int, sys.stdin.buffer.read().split())
ZERO = array("i", [0])  # compact arrays are much faster than lists when read out of order


def grundy(n: int, m: int) -> int:
    value = ZERO * n
    # Each vertex has a linked list of arcs, which ends at arc 0.
    first, following, target = ZERO * n, ZERO * (2 * m + 1), ZERO * (2 * m + 1)
    for arc, u, v in zip(range(1, 2 * m, 2), numbers, numbers):
        if u == v:
            value[u] ^= 1
            continue
        target[arc], following[arc], first[u] = v, first[u], arc
        arc += 1
        target[arc], following[arc], first[v] = u, first[v], arc

    visited = bytearray(n)
    parent = ZERO * n
    leaving = ZERO * n  # summed over a subtree: the edges that leave it
    order = []
    stack = [0]
    while stack:
        vertex = stack.pop()
        if visited[vertex]:
            continue
        visited[vertex] = True
        order.append(vertex)
        arc = first[vertex]
        while arc:
            other, arc = target[arc], following[arc]
            if not visited[other]:
                parent[other] = vertex
                stack.append(other)
            else:
                leaving[vertex] += 1
                leaving[other] -= 1
                value[vertex] ^= 1  # a loop, unless it turns out to be a bridge

    for vertex in order[:0:-1]:
        up = parent[vertex]
        if leaving[vertex] == 1:
            value[up] ^= (value[vertex] ^ 1) + 1
        else:
            value[up] ^= value[vertex]
        leaving[up] += leaving[vertex]
    return value[0]


answers = [grundy(next(numbers), next(numbers)) for _ in range(next(numbers))]
print("\n".join(map(str, answers)))
