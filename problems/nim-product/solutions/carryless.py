"""Wrong: multiplies any two powers of two in the ordinary way."""


def nim_product(a: int, b: int) -> int:
    product = 0
    for bit in range(b.bit_length()):
        if b >> bit & 1:
            product ^= a << bit
    return product
