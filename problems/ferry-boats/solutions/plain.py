n, capacity = map(int, input().split())
weights = list(map(int, input().split()))
order = sorted(range(n), key=lambda person: weights[person])

boats = []
light, heavy = 0, n - 1
while light <= heavy:
    partner = 0
    if light < heavy and weights[order[light]] + weights[order[heavy]] <= capacity:
        partner = order[light] + 1
        light += 1
    boats.append(f"{order[heavy] + 1} {partner}")
    heavy -= 1

print(len(boats))
print("\n".join(boats))
