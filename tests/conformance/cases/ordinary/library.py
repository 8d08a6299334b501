# Native modules, long integers, Greek text and exit().
# verdict: AC
# language: python pypy

import decimal
import hashlib
import random
import sys

print("άθροισμα", hashlib.sha256(str(10**5000).encode()).hexdigest(), file=sys.stderr)
if __name__ == "__main__":
    print(decimal.Decimal(random.randint(25, 25)).sqrt())
    exit()
print("not reached")
