import sys

a, b = map(int, open(sys.argv[1]).read().split())
print(a, b, flush=True)
if int(input()) == a + b:
    sys.exit(42)
print("not the sum", file=open(sys.argv[3] + "/teammessage.txt", "w"))
sys.exit(43)
