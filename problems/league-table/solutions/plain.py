with open("league.in") as source:
    n = int(source.readline())
    keys = []
    for _ in range(n):
        points, scored, conceded = map(int, source.readline().split())
        keys.append((points, scored - conceded, scored))

order = sorted(range(n), key=lambda team: keys[team], reverse=True)
places = [1] * n
current = 1
for i in range(1, n):
    if keys[order[i - 1]] != keys[order[i]]:
        current = i + 1
    places[order[i]] = current

with open("league.out", "w") as output:
    print("\n".join(map(str, places)), file=output)
