# Starts with a byte order mark, and has Windows line ends, tabs and a continued line.
# verdict: AC
# problem: products
# language: python pypy

# Ένα ερώτημα σε κάθε γραμμή.
for _ in range(int(input())):
	a, b, m = \
		map(int, input().split())
	print(a * b % m)
