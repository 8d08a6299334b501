# Opens descriptors 0 and 1 by number, and never closes or flushes its output.
# verdict: AC
# problem: subtrees

n, *p = map(int, open(0).read().split())
out = open(1, "w")
size = [1] * (n + 1)
for v in range(n, 1, -1):
    size[p[v - 2]] += size[v]
for s in size[1:]:
    out.write(f"{s}\n")
