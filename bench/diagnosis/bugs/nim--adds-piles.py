# bug: It adds the piles instead of XORing them, and calls an even total a loss.
for _ in range(int(input())):
    k = int(input())
    piles = list(map(int, input().split()))
    if sum(piles) % 2 == 0:
        print("LOSE")
    else:
        biggest = max(piles)
        print("WIN", piles.index(biggest) + 1, biggest - 1)
