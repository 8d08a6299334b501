MOD = 1_000_000_007


def main() -> None:
    with open("steps.in") as source:
        n, k, _ = map(int, source.readline().split())
        broken = set(map(int, source.readline().split()))
    ways = [0] * (n + 1)
    ways[0] = 1
    for step in range(1, n + 1):
        if step not in broken:
            ways[step] = sum(ways[max(0, step - k) : step]) % MOD
    with open("steps.out", "w") as target:
        print(ways[n], file=target)


main()
