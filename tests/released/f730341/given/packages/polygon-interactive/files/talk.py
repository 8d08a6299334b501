import sys

a, b = map(int, open(sys.argv[1]).read().split())
print(a, b, flush=True)
print(input(), file=open(sys.argv[2], "w"))
