import sys

verdict, points = input().split()
print(verdict, float(points) * int(sys.argv[1]))
