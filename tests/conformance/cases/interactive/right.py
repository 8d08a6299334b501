# Talks through input() and print().
# verdict: AC
# problem: dialogue
# language: python pypy

input()
print("again", flush=True)
print(sum(map(int, input().split())))
