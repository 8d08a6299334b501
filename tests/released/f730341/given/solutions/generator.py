import sys

print(5 + int(sys.argv[1]) % 2, 1)
