# bug: It takes the max of the list, which fails when the list is empty.
t = int(input())
for _ in range(t):
    input()
    taken = set(map(int, input().split()))
    limit = max(taken) + 2  # crashes here
    for locker in range(limit):
        if locker not in taken:
            print(locker)
            break
