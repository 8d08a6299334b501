import sys

a, b = map(int, open(sys.argv[1]).read().split())
if int(input()) != a + b:
    sys.exit(43)
if a < 5:
    print(a + b, 1, file=open(sys.argv[3] + "/nextpass.in", "w"))
sys.exit(42)
