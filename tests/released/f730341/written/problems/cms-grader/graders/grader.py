import solution

a, b = map(int, input().split())
print(solution.add(a, b))
