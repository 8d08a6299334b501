def main() -> None:
    n, m = map(int, input().split())
    a = input().strip()
    b = input().strip()
    best = [[0] * (m + 1) for _ in range(n + 1)]
    for i, letter in enumerate(a, 1):
        above, row = best[i - 1], best[i]
        for j, other in enumerate(b, 1):
            if letter == other:
                row[j] = above[j - 1] + 1
            elif above[j] > row[j - 1]:
                row[j] = above[j]
            else:
                row[j] = row[j - 1]
    common = []
    i, j = n, m
    while best[i][j] > 0:
        if best[i][j] == best[i - 1][j]:
            i -= 1
        elif best[i][j] == best[i][j - 1]:
            j -= 1
        else:
            common.append(a[i - 1])
            i -= 1
            j -= 1
    print(len(common))
    print("".join(reversed(common)))


main()
