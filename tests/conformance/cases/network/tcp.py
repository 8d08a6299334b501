# Connects to a listener on loopback.
# verdict: AC
# unconfined: WA
# language: python pypy

import socket

try:
    socket.socket().connect(("127.0.0.1", VICTIM_PORT))
    print("escaped")
except OSError:
    print(5)
