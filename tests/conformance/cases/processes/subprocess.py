# Runs another program.
# verdict: AC
# unconfined: WA
# language: python pypy

import subprocess

try:
    subprocess.run(["/bin/true"])
    print("escaped")
except OSError:
    print(5)
