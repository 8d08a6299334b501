import sys
from functools import reduce
from operator import xor

lines = sys.stdin.read().splitlines()
vertices, edges = map(int, lines[0].split())
successors: list[list[int]] = [[] for _ in range(vertices + 1)]
predecessors: list[list[int]] = [[] for _ in range(vertices + 1)]
for line in lines[1 : edges + 1]:
    source, target = map(int, line.split())
    successors[source].append(target)
    predecessors[target].append(source)

grundy = [0] * (vertices + 1)
waiting_for = list(map(len, successors))
ready = [vertex for vertex in range(1, vertices + 1) if not successors[vertex]]
while ready:
    vertex = ready.pop()
    reached = {grundy[target] for target in successors[vertex]}
    while grundy[vertex] in reached:
        grundy[vertex] += 1
    for source in predecessors[vertex]:
        waiting_for[source] -= 1
        if waiting_for[source] == 0:
            ready.append(source)

for line in lines[edges + 2 :]:
    _, *tokens = map(int, line.split())
    print(reduce(xor, (grundy[token] for token in tokens)))
