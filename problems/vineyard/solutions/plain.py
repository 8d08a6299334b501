with open("vineyard.in") as source, open("vineyard.out", "w") as out:
    n, m, q = map(int, source.readline().split())
    total = [[0] * (m + 1) for _ in range(n + 1)]
    for r in range(1, n + 1):
        for c, grapes in enumerate(map(int, source.readline().split()), 1):
            total[r][c] = grapes + total[r - 1][c] + total[r][c - 1] - total[r - 1][c - 1]
    for _ in range(q):
        r1, c1, r2, c2 = map(int, source.readline().split())
        plot = total[r2][c2] - total[r1 - 1][c2] - total[r2][c1 - 1] + total[r1 - 1][c1 - 1]
        out.write(f"{plot}\n")
