# A mistake that the tests must catch: it starts from 0. See expected.toml.
input()
print(max(0, *map(int, input().split())))
