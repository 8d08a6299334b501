# Python survives SIGXFSZ and exits with 1.
# verdict: OLE
# language: python pypy

for _ in range(1000):
    print("5" * 10**6)
