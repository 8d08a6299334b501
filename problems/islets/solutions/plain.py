with open("islets.in") as source:
    rows, cols = map(int, source.readline().split())
    frame = "." * cols
    grid = [list(f".{row}.") for row in [frame, *source.read().split(), frame]]


def sink(row: int, col: int) -> int:
    grid[row][col] = "."
    stack = [(row, col)]
    area = 0
    while stack:
        r, c = stack.pop()
        area += 1
        for r2, c2 in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if grid[r2][c2] == "#":
                grid[r2][c2] = "."
                stack.append((r2, c2))
    return area


areas = []
for r in range(1, rows + 1):
    for c in range(1, cols + 1):
        if grid[r][c] == "#":
            areas.append(sink(r, c))

with open("islets.out", "w") as target:
    print(len(areas), max(areas, default=0), file=target)
