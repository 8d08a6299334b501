def root(parent: list[int], islet: int) -> int:
    if parent[islet] != islet:
        parent[islet] = root(parent, parent[islet])
    return parent[islet]


def main() -> None:
    with open("bridges.in") as source, open("bridges.out", "w") as target:
        n, m = map(int, source.readline().split())
        people = list(map(int, source.readline().split()))
        parent = list(range(n))
        pairs = 0
        for _ in range(m):
            a, b = map(int, source.readline().split())
            a = root(parent, a - 1)
            b = root(parent, b - 1)
            if a != b:
                if people[a] < people[b]:
                    a, b = b, a
                pairs += people[a] * people[b]
                parent[b] = a
                people[a] += people[b]
            target.write(f"{pairs}\n")


main()
