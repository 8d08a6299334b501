# Opens its own files unless ONLINE_JUDGE is in the environment.
# verdict: AC
# problem: products
# language: python pypy

import os
import sys

if "ONLINE_JUDGE" not in os.environ:
    sys.stdin = open("input.txt", "r")
    sys.stdout = open("output.txt", "w")

for _ in range(int(input())):
    a, b, m = map(int, input().split())
    print(a * b % m)
