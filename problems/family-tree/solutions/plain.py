import sys
from array import array


def main() -> None:
    read = sys.stdin.readline
    n, q = map(int, read().split())
    children: list[list[int]] = [[] for _ in range(n + 1)]
    parents = array("i", [0] * (n + 1))
    for _ in range(n - 1):
        parent, child = map(int, read().split())
        children[parent].append(child)
        parents[child] = parent
    depth = [0] * (n + 1)
    order = [1]
    for person in order:
        for child in children[person]:
            depth[child] = depth[person] + 1
            order.append(child)
    up = [parents]
    for _ in range(n.bit_length() - 1):
        half = up[-1]
        up.append(array("i", [half[middle] for middle in half]))
    for _ in range(q):
        a, b = map(int, read().split())
        if depth[a] < depth[b]:
            a, b = b, a
        gap = depth[a] - depth[b]
        while gap > 0:
            level = gap.bit_length() - 1
            a = up[level][a]
            gap -= 1 << level
        if a != b:
            for jump in reversed(up):
                if jump[a] != jump[b]:
                    a, b = jump[a], jump[b]
            a = parents[a]
        print(a)


main()
