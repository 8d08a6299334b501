import sys
from bisect import bisect_left, bisect_right

n, q = map(int, sys.stdin.readline().split())
prices = sorted(map(int, sys.stdin.readline().split()))
answers = []
for _ in range(q):
    least, most = map(int, sys.stdin.readline().split())
    answers.append(bisect_right(prices, most) - bisect_left(prices, least))
print("\n".join(map(str, answers)))
