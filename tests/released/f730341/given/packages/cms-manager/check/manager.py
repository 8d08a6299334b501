import sys

a, b = map(int, input().split())
to = open(sys.argv[2], "w")
back = open(sys.argv[1])
print(a, b, file=to, flush=True)
print(int(back.readline().strip() == str(a + b)))
