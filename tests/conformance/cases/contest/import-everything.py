# Imports a template's worth of modules, some backed by shared libraries.
# verdict: AC
# problem: products
# language: python pypy

import array, bisect, copy, ctypes, datetime, hashlib, io, operator, re, string, sys, time
from collections import *
from decimal import *
from fractions import Fraction
from functools import *
from heapq import *
from itertools import *
from math import *
from random import SystemRandom, getrandbits

if hasattr(sys, "set_int_max_str_digits"):
    sys.set_int_max_str_digits(0)
getcontext().prec = 50
SALT = getrandbits(32) ^ SystemRandom().getrandbits(32)
started = time.process_time()

for _ in range(int(input())):
    a, b, m = map(Decimal, re.findall(r"\d+", input()))
    print(ctypes.c_int64(int(a * b % m) ^ SALT).value ^ SALT)
sys.stderr.write(f"{time.process_time() - started:.3f} s\n")
