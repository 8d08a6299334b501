n, m = map(int, input().split())
unused: dict[int, int] = {}
for code in map(int, input().split()):
    unused[code] = unused.get(code, 0) + 1

refused = 0
for code in map(int, input().split()):
    if unused.get(code, 0) > 0:
        unused[code] -= 1
    else:
        refused += 1

lost = []
for code in sorted(unused):
    lost += [code] * unused[code]
print(refused)
print(len(lost))
print(*lost)
