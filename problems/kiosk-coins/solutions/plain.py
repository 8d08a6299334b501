MOD = 1_000_000_007


def main() -> None:
    _, x = map(int, input().split())
    ways = [1] + [0] * x
    for coin in map(int, input().split()):
        for amount in range(coin, x + 1):
            ways[amount] = (ways[amount] + ways[amount - coin]) % MOD
    print(ways[x])


main()
