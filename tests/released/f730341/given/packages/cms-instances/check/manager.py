import sys

a, b = map(int, input().split())
said = f"{a} {b}"
for first in 1, 3:
    to = open(sys.argv[first + 1], "w")
    print(said, file=to, flush=True)
    said = open(sys.argv[first]).readline().strip()
print(int(said == str(2 * (a + b))))
