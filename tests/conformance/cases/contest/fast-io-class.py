# Replaces both streams with its own class, and leaves the last flush to the interpreter.
# verdict: AC
# problem: subtrees
# language: python pypy

import os
import sys
from io import BytesIO, IOBase


class FastIO(IOBase):
    def __init__(self, file):
        self.fd, self.data = file.fileno(), BytesIO()
        self.is_output = "r" not in file.mode
        if not self.is_output:
            size = max(os.fstat(self.fd).st_size, 8192)
            self.data = BytesIO(b"".join(iter(lambda: os.read(self.fd, size), b"")))

    def readline(self):
        return self.data.readline().decode("ascii")

    def write(self, text):
        return self.data.write(text.encode("ascii"))

    def flush(self):
        if self.is_output:
            os.write(self.fd, self.data.getvalue())
            self.data = BytesIO()


sys.stdin, sys.stdout = FastIO(sys.stdin), FastIO(sys.stdout)
input = lambda: sys.stdin.readline().rstrip("\r\n")

n = int(input())
p = [0, 0, *map(int, input().split())]
size = [1] * (n + 1)
for v in range(n, 1, -1):
    size[p[v]] += size[v]
print(*size[1:])
