# bug: When no pile exceeds one stone it has the parity backwards, and wins on an odd count.
def solve(a: list[int]) -> str:
    big = [i for i in range(len(a)) if a[i] > 1]
    ones = a.count(1)
    if not big:
        return f"WIN {a.index(1) + 1} 0" if ones % 2 == 1 else "LOSE"
    if len(big) == 1:
        return f"WIN {big[0] + 1} {1 - ones % 2}"
    s = 0
    for x in a:
        s ^= x
    for i, x in enumerate(a):
        if x ^ s < x:
            return f"WIN {i + 1} {x ^ s}"
    return "LOSE"


for _ in range(int(input())):
    input()
    print(solve(list(map(int, input().split()))))
