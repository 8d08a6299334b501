MOD = 1_000_000_007


def main() -> None:
    with open("grove.in") as source:
        n, m = map(int, source.readline().split())
        grid = source.read().split()
    best = [[-1] * (m + 1) for _ in range(n + 1)]
    ways = [[0] * (m + 1) for _ in range(n + 1)]
    best[0][1] = 0
    ways[0][1] = 1
    for i, row in enumerate(grid, 1):
        for j, cell in enumerate(row, 1):
            most = max(best[i - 1][j], best[i][j - 1])
            if cell == "#" or most == -1:
                continue
            best[i][j] = most + int(cell)
            above = ways[i - 1][j] if best[i - 1][j] == most else 0
            left = ways[i][j - 1] if best[i][j - 1] == most else 0
            ways[i][j] = (above + left) % MOD
    with open("grove.out", "w") as target:
        if best[n][m] == -1:
            print(-1, file=target)
        else:
            print(best[n][m], ways[n][m], file=target)


main()
