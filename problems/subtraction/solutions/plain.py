with open("subtraction.in") as source:
    _, takes, _, *cases = [list(map(int, line.split())) for line in source]
piles = [pile for (pile,) in cases]

largest = max(piles)
wins = [False] * (largest + takes[-1] + 1)
for pile in range(largest):
    if not wins[pile]:
        for take in takes:
            wins[pile + take] = True

with open("subtraction.out", "w") as answers:
    answers.writelines("WIN\n" if wins[pile] else "LOSE\n" for pile in piles)
