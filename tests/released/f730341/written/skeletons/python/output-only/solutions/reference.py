# The right solution, which writes the answers.
input()
print(max(map(int, input().split())))
