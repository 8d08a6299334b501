table = [[0, 0], [0, 1]]


def nim_product(a: int, b: int, bits: int = 64) -> int:
    if (a | b) < len(table):
        return table[a][b]
    half = bits // 2
    fermat = 1 << half
    a_high, a_low = divmod(a, fermat)
    b_high, b_low = divmod(b, fermat)
    low = nim_product(a_low, b_low, half)
    high = nim_product(a_high, b_high, half)
    mixed = nim_product(a_high ^ a_low, b_high ^ b_low, half)
    return ((mixed ^ low) << half) ^ low ^ nim_product(high, fermat // 2, half)


for width in (2, 4, 8):
    table = [[nim_product(a, b, width) for b in range(1 << width)] for a in range(1 << width)]
