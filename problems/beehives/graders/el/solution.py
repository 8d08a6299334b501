# Ο grader αναλαμβάνει την είσοδο και την έξοδο. Οι κυψέλες είναι 0 έως n - 1.
def init(n: int) -> None:
    pass


def weigh(hive: int, w: int) -> None:
    pass


def total(first: int, last: int) -> int:
    return 0
