honey: list[int] = []
tree: list[int] = []


def init(n: int) -> None:
    honey.extend([0] * n)
    tree.extend([0] * (n + 1))


def weigh(hive: int, w: int) -> None:
    change = w - honey[hive]
    honey[hive] = w
    n = len(honey)
    i = hive + 1
    while i <= n:
        tree[i] += change
        i += i & -i


def prefix(count: int) -> int:
    result = 0
    while count > 0:
        result += tree[count]
        count &= count - 1
    return result


def total(first: int, last: int) -> int:
    return prefix(last + 1) - prefix(first)
