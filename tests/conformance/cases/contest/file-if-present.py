# Looks for signs of its author's machine, and logs under __debug__.
# verdict: AC
# problem: products

import getpass
import os
import platform
import sys
from pathlib import Path

if os.path.exists("input.txt"):
    sys.stdin = open("input.txt")
elif (Path(__file__).resolve().parent / "in.txt").is_file() or len(sys.argv) > 1:
    sys.stdin = open(sys.argv[-1])
LOCAL = platform.node() == "my-laptop" or getpass.getuser() == "my-account"

for _ in range(int(input())):
    a, b, m = map(int, input().split())
    if __debug__:
        print(a, b, m, file=sys.stdout if LOCAL else sys.stderr)
    print(a * b % m)
