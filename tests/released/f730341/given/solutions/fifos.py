import sys

numbers = map(int, open(sys.argv[1]).readline().split())
print(sum(numbers) << int(sys.argv[3]), file=open(sys.argv[2], "w"), flush=True)
