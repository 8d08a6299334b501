with open("villages.in") as source:
    n = int(source.readline())
    total = [0, *map(int, source.readline().split())]
    neighbours: list[list[int]] = [[] for _ in range(n + 1)]
    for _ in range(n - 1):
        u, v = map(int, source.readline().split())
        neighbours[u].append(v)
        neighbours[v].append(u)

parent = [0] * (n + 1)
order = []
stack = [1]
while stack:
    village = stack.pop()
    order.append(village)
    for other in neighbours[village]:
        if other != parent[village]:
            parent[other] = village
            stack.append(other)

for village in reversed(order):
    total[parent[village]] += total[village]

with open("villages.out", "w") as target:
    target.write(" ".join(map(str, total[1:])) + "\n")
