# The right solution, which writes the answers.
input()
values = list(map(int, input().split()))
print(max(values), values.index(max(values)) + 1)
