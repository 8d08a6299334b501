import sys

n, t, k = map(int, input().split())
events = [(t, 0)]
for _ in range(n):
    start, end = map(int, sys.stdin.readline().split())
    events.append((start, 1))
    events.append((end, -1))
events.sort(key=lambda event: event[0])

now = guards = 0
total = stretch = longest = 0
for moment, change in events:
    if moment > now:
        if guards < k:
            total += moment - now
            stretch += moment - now
            longest = max(longest, stretch)
        else:
            stretch = 0
        now = moment
    guards += change

print(total)
print(longest)
