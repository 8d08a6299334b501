# The grader does all the reading and printing.
def nim_product(a: int, b: int) -> int:
    return 0
