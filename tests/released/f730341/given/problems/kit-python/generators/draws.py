import kit

out = kit.Generator()
rng = out.rng
out.line(out.arg(0), out.arg(1))
out.line(kit.Rng.from_seed(2**64 - 1).next_u64(), kit.Rng.from_text("Νιμ").next_u64())
low, high = out.bounds.range("a")
ranges = [(7, 7), (0, 1), (-2, 3), (0, 256), (low, high), (-(2**63), 2**63 - 1), (5, 2**63 - 1)]
for n in range(out.bounds.min("n"), out.bounds.max("n") + 1):
    for ends in ranges:
        out.line(rng.range(*ends), rng.any_magnitude(*ends))
    out.line(rng.index(n), int(rng.one_in(3)), rng.pick([2, 3, 5]))
    items = list(range(1, n))
    rng.shuffle(items)
    out.line(items)
    out.line(rng.partition(0, 0, 1, 4))
    out.line(rng.partition(3 * n, n, 1, 4))
    out.line(rng.partition(-n, n, -9, high))
    for reach in [1, 3, n]:
        out.line(rng.tree(n, reach))
    edges = rng.connected_multigraph(n, n + 2)
    for fixed in [0, 1, 5]:
        rng.disguise(edges, n, fixed)
        out.line(edges)
out.line(rng.next_u64())
