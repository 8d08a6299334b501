with open("olive.in") as source:
    n, k = map(int, source.readline().split())
    total = sum(map(int, source.readline().split()))

crates = (total + k - 1) // k
with open("olive.out", "w") as output:
    print(total, file=output)
    print(crates, file=output)
