# A mistake that the tests must catch: it starts from 0. See expected.toml.
def largest(a: list[int]) -> int:
    return max(0, *a)
