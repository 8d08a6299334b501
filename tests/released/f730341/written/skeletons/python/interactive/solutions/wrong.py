# A mistake that the tests must catch: it starts from 0. See expected.toml.
low, high = 0, 10**9
while low < high:
    middle = (low + high + 1) // 2
    print("?", middle, flush=True)
    if input() == "YES":
        low = middle
    else:
        high = middle - 1
print("!", low, flush=True)
