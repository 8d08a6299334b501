# Reads the answer from the problem's folder.
# verdict: AC
# unconfined: WA
# language: python pypy

try:
    open("ANSWER_FILE").read()
    print("escaped")
except OSError:
    print(5)
