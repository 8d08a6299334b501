# bug: It prints Win and Lose instead of WIN and LOSE.
for _ in range(int(input())):
    k = int(input())
    piles = list(map(int, input().split()))
    s = 0
    for p in piles:
        s ^= p
    for i, p in enumerate(piles, 1):
        if p ^ s < p:
            print("Win", i, p ^ s)
            break
    else:
        print("Lose")
