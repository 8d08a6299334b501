# The usual recipe for a large stack.
# verdict: AC
# language: python pypy
# memory: 256MiB

import sys
import threading


def descend(depth: int) -> int:
    return descend(depth - 1) if depth else 5


sys.setrecursionlimit(10**6)
threading.stack_size(1 << 27)
threading.Thread(target=lambda: print(descend(100000))).start()
