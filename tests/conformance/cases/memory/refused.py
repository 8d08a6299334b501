# An allocation that fails outright.
# verdict: MLE
# language: python pypy

table = [1] * 10**15
table[5] = 2
