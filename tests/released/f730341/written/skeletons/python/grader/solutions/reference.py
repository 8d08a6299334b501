# The right solution, which writes the answers.
def largest(a: list[int]) -> int:
    return max(a)
