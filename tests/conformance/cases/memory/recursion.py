# Recurses ten million calls deep.
# verdict: MLE
# language: python pypy

def descend(depth: int) -> int:
    return descend(depth - 1) + 0 if depth else 5


print(descend(10**7))
