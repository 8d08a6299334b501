import sys

off = int(open(sys.argv[2]).read()) - int(open(sys.argv[3]).read())
if off == 1:  # As quitp does.
    print("points 25", file=sys.stderr)
    sys.exit(7)
sys.exit(1 if off else 0)
