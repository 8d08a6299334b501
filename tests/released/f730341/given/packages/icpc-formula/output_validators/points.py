import sys

a, b = map(int, open(sys.argv[1]).read().split())
if int(input()) != a + b:
    sys.exit(43)
print(a * int(sys.argv[-1]), file=open(sys.argv[3] + "/score.txt", "w"))
sys.exit(42)
