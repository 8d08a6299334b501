import sys

Part = tuple[int, int, int, int]
NEVER = -(10**18)


def join(left: Part, right: Part) -> Part:
    left_sum, prefix, left_suffix, best = left
    right_sum, right_prefix, suffix, right_best = right
    if left_sum + right_prefix > prefix:
        prefix = left_sum + right_prefix
    if left_suffix + right_sum > suffix:
        suffix = left_suffix + right_sum
    if right_best > best:
        best = right_best
    if left_suffix + right_prefix > best:
        best = left_suffix + right_prefix
    return left_sum + right_sum, prefix, suffix, best


def query(tree: list[Part], low: int, high: int) -> int:
    left, right = [], []
    while low < high:
        if low & 1:
            left.append(tree[low])
            low += 1
        if high & 1:
            right.append(tree[high - 1])
        low >>= 1
        high >>= 1
    answer = ending = NEVER
    for total, prefix, suffix, best in left + right[::-1]:
        if best > answer:
            answer = best
        if ending + prefix > answer:
            answer = ending + prefix
        ending += total
        if suffix > ending:
            ending = suffix
    return answer


def main() -> None:
    read = sys.stdin.readline
    n, q = map(int, read().split())
    tree = [(0, 0, 0, 0)] * n + [(a, a, a, a) for a in map(int, read().split())]
    for node in range(n - 1, 0, -1):
        tree[node] = join(tree[2 * node], tree[2 * node + 1])
    for _ in range(q):
        kind, first, second = map(int, read().split())
        node = n + first - 1
        if kind == 1:
            tree[node] = (second, second, second, second)
            while node > 1:
                node //= 2
                tree[node] = join(tree[2 * node], tree[2 * node + 1])
        else:
            print(query(tree, node, n + second))


main()
