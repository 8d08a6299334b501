def trucks_needed(needs: list[int], tank: int) -> int:
    trucks = 1
    load = 0
    for need in needs:
        load += need
        if load > tank:
            trucks += 1
            load = need
    return trucks


n, k = map(int, input().split())
needs = list(map(int, input().split()))
low = max(needs)
high = sum(needs)
while low < high:
    middle = (low + high) // 2
    if trucks_needed(needs, middle) <= k:
        high = middle
    else:
        low = middle + 1
print(low)
