import sys

piles = sys.stdin.read().split()[1:]
print("\n".join(str(sum(map(int, n)) % 3) for n in piles))
