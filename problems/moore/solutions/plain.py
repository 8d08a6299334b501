import sys

lines = sys.stdin.read().splitlines()
for header, line in zip(lines[1::2], lines[2::2]):
    modulus = int(header.split()[1]) + 1
    piles = list(map(int, line.split()))
    reduced: list[int] = []
    for place in reversed(range(max(piles).bit_length())):
        bit = 1 << place
        holders = [index for index, pile in enumerate(piles) if pile & bit]
        missing = -len(holders) % modulus
        if missing <= len(reduced):
            for index in reduced[:missing]:
                piles[index] |= bit
        else:
            for index in holders[: modulus - missing]:
                piles[index] -= piles[index] % (2 * bit)
                reduced.append(index)
    print("WIN " + " ".join(map(str, piles)) if reduced else "LOSE")
