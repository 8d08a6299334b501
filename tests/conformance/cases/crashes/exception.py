# An uncaught exception.
# verdict: RE
# language: python pypy

print(5 // 0)
