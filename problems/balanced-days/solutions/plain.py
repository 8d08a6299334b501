n, target = map(int, input().split())
seen = {0: 1}
total = 0
periods = 0
for amount in map(int, input().split()):
    total += amount
    periods += seen.get(total - target, 0)
    seen[total] = seen.get(total, 0) + 1
print(periods)
