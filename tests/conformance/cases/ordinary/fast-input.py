# Reads all its input at once.
# verdict: AC
# problem: large
# language: python pypy

import os

print(sum(map(int, os.read(0, os.fstat(0).st_size).split())))
