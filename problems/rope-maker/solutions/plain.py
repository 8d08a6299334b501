import heapq

n = int(input())
pieces = list(map(int, input().split()))
heapq.heapify(pieces)

cost = 0
while len(pieces) > 1:
    joined = heapq.heappop(pieces) + heapq.heappop(pieces)
    cost += joined
    heapq.heappush(pieces, joined)
print(cost)
