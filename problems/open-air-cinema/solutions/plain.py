with open("cinema.in") as source:
    n = int(source.readline())
    films = []
    for _ in range(n):
        start, end = map(int, source.readline().split())
        films.append((start, end))

films.sort(key=lambda film: film[1])
shown = 0
free_from = 0
for start, end in films:
    if start >= free_from:
        shown += 1
        free_from = end

with open("cinema.out", "w") as output:
    print(shown, file=output)
