low = 1
high = int(input())
while low < high:
    middle = (low + high) // 2
    print("?", middle, flush=True)
    if input() == "YES":
        high = middle
    else:
        low = middle + 1
print("!", low, flush=True)
