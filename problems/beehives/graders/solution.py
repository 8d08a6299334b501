# The grader does all the reading and printing. The hives are 0 to n - 1.
def init(n: int) -> None:
    pass


def weigh(hive: int, w: int) -> None:
    pass


def total(first: int, last: int) -> int:
    return 0
