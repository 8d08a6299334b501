import sys

# Διαβάζει μία γραμμή τη φορά, οπότε κάνει και για διαδραστικά προβλήματα.
tokens = (token for line in sys.stdin.buffer for token in line.split())


def read_int() -> int:
    return int(next(tokens))


def main() -> None:
    # Γράψε εδώ τη λύση σου. Διάβασε με n = read_int() και τύπωσε με print(n).
    pass


main()
