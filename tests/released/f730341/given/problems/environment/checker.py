import os
import sys

if open(sys.argv[2]).read() != open(sys.argv[3]).read():
    print(os.environ["AGON_BOUNDS"], os.environ["AGON_LANG"], *sys.argv[4:], file=sys.stderr)
    sys.exit(1)
