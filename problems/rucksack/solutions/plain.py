def main() -> None:
    n, capacity = map(int, input().split())
    best = [0] * (capacity + 1)
    for _ in range(n):
        weight, price = map(int, input().split())
        for room in range(capacity, weight - 1, -1):
            total = best[room - weight] + price
            if total > best[room]:
                best[room] = total
    print(best[capacity])


main()
