def main() -> None:
    with open("overtakes.in") as source:
        n = int(source.readline())
        speeds = list(map(int, source.readline().split()))
    rank = [0] * n
    for place, cyclist in enumerate(sorted(range(n), key=speeds.__getitem__), 1):
        rank[cyclist] = place
    tree = [0] * (n + 1)
    overtakes = 0
    for behind in range(n):
        not_faster = 0
        i = rank[behind]
        while i > 0:
            not_faster += tree[i]
            i &= i - 1
        overtakes += behind - not_faster
        i = rank[behind]
        while i <= n:
            tree[i] += 1
            i += i & -i
    with open("overtakes.out", "w") as target:
        target.write(f"{overtakes}\n")


main()
