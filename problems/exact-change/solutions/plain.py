INF = 1_000_000_000


def main() -> None:
    _, x = map(int, input().split())
    fewest = [0] + [INF] * x
    for coin in map(int, input().split()):
        for amount in range(coin, x + 1):
            count = fewest[amount - coin] + 1
            if count < fewest[amount]:
                fewest[amount] = count
    print(-1 if fewest[x] == INF else fewest[x])


main()
