# Recurses deeply through a cache, without raising the limit.
# verdict: AC
# language: python pypy
# memory: 256MiB

from functools import lru_cache


@lru_cache(maxsize=None)
def descend(depth: int) -> int:
    return descend(depth - 1) if depth else 5


print(descend(100000))
