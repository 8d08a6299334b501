# A file name that would hide the module it imports.
# verdict: AC
# name: random.py

import random

print(random.randint(5, 5))
