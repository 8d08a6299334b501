# Returns the largest integer of `a`.
def largest(a: list[int]) -> int:
    # Your solution goes here.
    return a[0]
