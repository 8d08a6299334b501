import sys

import solution

a, b = map(int, open(sys.argv[2]).readline().split())
print(solution.add(a, b), file=open(sys.argv[1], "w"), flush=True)
