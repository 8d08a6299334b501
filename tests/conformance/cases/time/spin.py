# Never stops computing.
# verdict: TLE
# time: 300ms
# language: python pypy

while True:
    pass
