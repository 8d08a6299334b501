import os
import sys

import solution

if os.fork():
    os.wait()
else:
    print(solution.add(int(open("first.txt").read()), int(sys.argv[1])))
