# Maps a temporary file.
# verdict: AC
# language: python pypy

import mmap
import tempfile

with tempfile.TemporaryFile() as file:
    file.write(b"5")
    file.flush()
    print(mmap.mmap(file.fileno(), 1).read().decode())
