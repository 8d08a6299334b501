import sys

answers = []
# C++ streams and strtoll give the largest 64-bit integer for any number beyond it.
for n in sys.stdin.read().split()[1:]:
    answers.append(min(int(n[:20]), 2**63 - 1) % 3)
print("\n".join(map(str, answers)))
