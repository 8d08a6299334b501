import sys

for line in sys.stdin.readlines()[1:]:
    pile, _, *takes = map(int, line.split())
    table: list[int] = []
    for size in range(pile % (takes[0] + takes[-1]) + 1):
        reached = {table[size - take] for take in takes if take <= size}
        table.append(min(set(range(len(takes) + 1)) - reached))
    print(table[-1])
