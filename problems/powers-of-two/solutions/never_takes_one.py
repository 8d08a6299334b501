import sys

answers = []
# With the moves 2, 4, 8, ... the Grundy number is (n // 2) % 3, which n % 6 decides.
for n in sys.stdin.read().split()[1:]:
    answers.append((2 * (sum(map(int, n)) - int(n[-1]) % 2)) % 3)
print("\n".join(map(str, answers)))
