"""Prints the solution's product for each pair of factors."""

import solution

for _ in range(int(input())):
    a, b = map(int, input().split())
    print(solution.nim_product(a, b))
