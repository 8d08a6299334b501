import time

a, b = map(int, input().split())
if a > 1:
    time.sleep(3600)
print(a + b)
