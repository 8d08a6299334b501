n = int(input())
value = list(map(int, input().split()))


def best(i: int, first: int, second: int) -> int:
    if i == n:
        return abs(first - second)
    return min(best(i + 1, first + value[i], second), best(i + 1, first, second + value[i]))


print(best(0, 0, 0))
