# A mistake that earns half the points: it counts positions from 0. See expected.toml.
input()
values = list(map(int, input().split()))
print(max(values), values.index(max(values)))
