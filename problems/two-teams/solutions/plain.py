import sys

n, m = map(int, sys.stdin.readline().split())
rivals: list[list[int]] = [[] for _ in range(n + 1)]
for _ in range(m):
    u, v = map(int, sys.stdin.readline().split())
    rivals[u].append(v)
    rivals[v].append(u)

team = [0] * (n + 1)
possible = True
for start in range(1, n + 1):
    if team[start] == 0:
        team[start] = 1
        stack = [start]
        while stack:
            child = stack.pop()
            for rival in rivals[child]:
                if team[rival] == 0:
                    team[rival] = 3 - team[child]
                    stack.append(rival)
                elif team[rival] == team[child]:
                    possible = False

print(" ".join(map(str, team[1:])) if possible else "IMPOSSIBLE")
