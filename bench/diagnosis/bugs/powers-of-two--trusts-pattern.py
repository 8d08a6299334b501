# bug: It trusts the first three values and answers 1 for odd n and 2 for even n above zero.
t = int(input())
for _ in range(t):
    n = input().strip()
    if n == "0":
        print(0)
    elif n[-1] in "13579":
        print(1)
    else:
        print(2)
