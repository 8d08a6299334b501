with open("rain.in") as source, open("rain.out", "w") as out:
    n, q = map(int, source.readline().split())
    prefix = [0]
    for rain in map(int, source.readline().split()):
        prefix.append(prefix[-1] + rain)
    for _ in range(q):
        left, right = map(int, source.readline().split())
        out.write(f"{prefix[right] - prefix[left - 1]}\n")
