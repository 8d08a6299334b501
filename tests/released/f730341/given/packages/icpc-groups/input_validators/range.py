import sys

a, b = map(int, input().split())
sys.exit(42 if a <= int((sys.argv[1:] or [9])[0]) else 43)
