# bug: It takes the mex to be the largest value plus one, and so misses gaps.
for _ in range(int(input())):
    n = int(input())
    lockers = [int(x) for x in input().split()]
    print(max(lockers) + 1 if n > 0 else 0)
