rows, cols = map(int, input().split())
is_free = [[cell == "." for cell in input()] + [False] for _ in range(rows)]
is_free.append([False] * cols)


def count_ways(r: int, c: int) -> int:
    if r == rows:
        return 1
    if c == cols:
        return count_ways(r + 1, 0)
    if not is_free[r][c]:
        return count_ways(r, c + 1)
    ways = 0
    for r2, c2 in (r, c + 1), (r + 1, c):
        if is_free[r2][c2]:
            is_free[r][c] = is_free[r2][c2] = False
            ways += count_ways(r, c + 1)
            is_free[r][c] = is_free[r2][c2] = True
    return ways


print(count_ways(0, 0))
