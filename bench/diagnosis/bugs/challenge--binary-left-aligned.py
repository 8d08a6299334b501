# bug: Its own XOR pads the shorter binary string on the right, so the columns are misaligned.
def xor(a: int, b: int) -> int:
    p, q = bin(a)[2:], bin(b)[2:]
    width = max(len(p), len(q))
    return int(p.ljust(width, "0"), 2) ^ int(q.ljust(width, "0"), 2)


for _ in range(int(input())):
    k = int(input())
    piles = list(map(int, input().split()))
    s = 0
    for pile in piles:
        s = xor(s, pile)
    moves = [(i + 1, xor(pile, s)) for i, pile in enumerate(piles) if xor(pile, s) < pile]
    print(s, len(moves))
    for i, left in moves:
        print(i, left)
