from collections import deque

rows, cols = map(int, input().split())
frame = "#" * cols
grid = [list(f"#{row}#") for row in [frame, *(input() for _ in range(rows)), frame]]

waiting: deque[tuple[int, int, int]] = deque()
for r in range(1, rows + 1):
    for c in range(1, cols + 1):
        if grid[r][c] == "F":
            waiting.append((r, c, 0))

last = 0
while waiting:
    r, c, minute = waiting.popleft()
    last = minute
    for r2, c2 in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if grid[r2][c2] == ".":
            grid[r2][c2] = "F"
            waiting.append((r2, c2, minute + 1))

print(last, sum(row.count(".") for row in grid))
