# Shadows print and input, reaches the real ones through __builtins__, and calls exit().
# verdict: AC
# problem: products
# language: python pypy

def input():
    return map(int, __builtins__.input().split())


def print(answers):
    __builtins__.print(*answers, sep="\n")


(t,) = input()
exit(print(a * b % m for a, b, m in (input() for _ in range(t))))
