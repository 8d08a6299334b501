# Opens its input by name.
# verdict: AC
# language: python pypy

print(sum(map(int, open("/dev/stdin").read().split())))
