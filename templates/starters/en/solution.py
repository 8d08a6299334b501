import sys

# Read a line at a time, so this also suits interactive tasks.
tokens = (token for line in sys.stdin.buffer for token in line.split())


def read_int() -> int:
    return int(next(tokens))


def main() -> None:
    # Your solution goes here. Read with n = read_int(), and print with print(n).
    pass


main()
