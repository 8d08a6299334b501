# Compiled with each submission: reads the test, calls the function and prints the result.
# Change the function here, in solution.py (the students' starter) and in solutions/.
import solution

input()
print(solution.largest(list(map(int, input().split()))))
