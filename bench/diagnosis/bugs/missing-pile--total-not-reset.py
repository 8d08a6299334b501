# bug: The XOR of the visible piles is not reset between cases.
t = int(input())
visible = 0
for _ in range(t):
    k, s = map(int, input().split())
    for pile in input().split():
        visible ^= int(pile)
    print(visible ^ s)
