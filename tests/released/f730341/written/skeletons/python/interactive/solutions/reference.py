# The right solution: a binary search, which flushes after every line.
low, high = -(10**9), 10**9
while low < high:
    middle = (low + high + 1) // 2
    print("?", middle, flush=True)
    if input() == "YES":
        low = middle
    else:
        high = middle - 1
print("!", low, flush=True)
