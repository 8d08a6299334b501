import sys


def grundy(pile: int, takes: list[int]) -> int:
    width = takes[-1]
    table: list[int] = []
    seen_at: dict[tuple[int, ...], int] = {}
    while True:
        size = len(table)
        reached = {table[size - take] for take in takes if take <= size}
        mex = 0
        while mex in reached:
            mex += 1
        table.append(mex)
        if size == pile:
            return mex
        first = seen_at.setdefault(tuple(table[-width:]), size)
        if first < size:
            return table[first + (pile - first) % (size - first)]


for line in sys.stdin.readlines()[1:]:
    pile, _, *takes = map(int, line.split())
    print(grundy(pile, takes))
