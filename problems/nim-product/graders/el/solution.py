# Ο grader αναλαμβάνει την είσοδο και την έξοδο.
def nim_product(a: int, b: int) -> int:
    return 0
