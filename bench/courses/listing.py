"""Times `agon list`, `agon progress` and the home page's data among 1,000 problems.

Usage, from the top of a clone: listing.py

The bundled problems are copied until there are 1,000 in all. They are timed for a new student, and
again after a hint on each of 100 problems, since every file of such a problem is checked.
"""

from __future__ import annotations

import os
import re
import shutil
import statistics
import subprocess
import tempfile
import time
import urllib.request
from collections.abc import Callable
from functools import partial
from pathlib import Path

from agon import BINARY, chosen_problems

PROBLEMS = 1000
WITH_RECORD = 100
REPEATS = 21


def milliseconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return (time.perf_counter() - started) * 1000


def run(*command: str) -> None:
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)


def fetch(url: str) -> None:
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url) as response:
        response.read()


def report(name: str, work: Callable[[], object]) -> None:
    first, *times = [milliseconds(work) for _ in range(REPEATS)]
    print(f"{name}: first {first:.0f} ms, then {statistics.median(times):.0f} ms")


def time_everything(binary: str) -> None:
    for command in ("list", "progress"):
        report(command, partial(run, binary, command))
    serve = [binary, "serve", "--port", "0", "--json"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            found = (re.search(r'http://[^"]+', line) for line in server.stdout)
            url = next(filter(None, found))[0].rstrip("/")
            report("home page", partial(fetch, f"{url}/api/course"))
        finally:
            server.terminate()


def main() -> None:
    binary = str(Path(BINARY).resolve())
    bundled = [problem.resolve() for problem in chosen_problems()]
    # Those that borrow a neighbour's programs would not load under another name.
    whole = [one for one in bundled if "../" not in (one / "problem.toml").read_text("utf-8")]
    with tempfile.TemporaryDirectory() as desk:
        os.chdir(desk)
        os.environ["AGON_HOME"] = f"{desk}/home"
        for number in range(PROBLEMS - len(bundled)):
            shutil.copytree(whole[number % len(whole)], f"problems/copy-{number}")
        time.sleep(1)
        print("a new student")
        time_everything(binary)
        for number in range(WITH_RECORD):
            run(binary, "hint", f"copy-{number}")
        print(f"with a record on {WITH_RECORD} problems")
        time_everything(binary)


if __name__ == "__main__":
    main()
