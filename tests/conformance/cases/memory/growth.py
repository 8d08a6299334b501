# Grows to a gigabyte.
# verdict: MLE
# language: python pypy

rows = [[row] * 10**4 for row in range(12500)]
print(5)
