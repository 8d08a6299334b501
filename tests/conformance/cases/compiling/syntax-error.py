# Found before any test runs.
# verdict: CE
# language: python pypy
# says: SyntaxError

print 5
