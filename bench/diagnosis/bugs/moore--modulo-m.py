# bug: It counts each binary column modulo m instead of m + 1.
for _ in range(int(input())):
    k, m = map(int, input().split())
    a = list(map(int, input().split()))
    lowered: list[int] = []
    for b in reversed(range(max(a).bit_length())):
        bit = 1 << b
        for i in lowered:
            a[i] &= ~bit
        ones = [i for i in range(k) if a[i] & bit]
        extra = len(ones) % m
        if extra and m - extra <= len(lowered):
            for i in lowered[: m - extra]:
                a[i] |= bit
        else:
            for i in ones[:extra]:
                a[i] ^= bit
                lowered.append(i)
    if lowered:
        print("WIN", *a)
    else:
        print("LOSE")
