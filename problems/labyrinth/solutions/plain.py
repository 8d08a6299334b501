from collections import deque

rows, cols = map(int, input().split())
frame = "#" * cols
grid = [list(f"#{row}#") for row in [frame, *(input() for _ in range(rows)), frame]]
steps = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def find(letter: str) -> tuple[int, int]:
    return next((r, row.index(letter)) for r, row in enumerate(grid) if letter in row)


goal_r, goal_c = find("E")
grid[goal_r][goal_c] = "."
waiting = deque([find("S")])
while waiting:
    r, c = waiting.popleft()
    for letter, (dr, dc) in steps.items():
        if grid[r + dr][c + dc] == ".":
            grid[r + dr][c + dc] = letter
            waiting.append((r + dr, c + dc))

r, c = goal_r, goal_c
if grid[r][c] == ".":
    print(-1)
else:
    way = []
    while grid[r][c] != "S":
        way.append(grid[r][c])
        dr, dc = steps[grid[r][c]]
        r, c = r - dr, c - dc
    print(len(way))
    print("".join(reversed(way)))
