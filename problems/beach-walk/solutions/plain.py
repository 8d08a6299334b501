with open("beach.in") as source:
    n, bag = map(int, source.readline().split())
    litter = list(map(int, source.readline().split()))
total = 0
left = 0
longest = 0
for right in range(n):
    total += litter[right]
    while total > bag:
        total -= litter[left]
        left += 1
    longest = max(longest, right - left + 1)
with open("beach.out", "w") as out:
    print(longest, file=out)
