import sys

off = int(open(sys.argv[3]).read()) - int(open(sys.argv[2]).read())
print({0: 1, 1: 0.5}.get(off, 0))
print("off by", off, file=sys.stderr)
