"""Sends 50 submissions to `agon serve` at once, and times its pages until all have verdicts.

The submissions are the bundled solutions of `nim`, right and wrong, each made unique so that it is
compiled anew. Pages are asked for in turn, 20 ms apart, each on a new connection.
Exits with 1 if a verdict is not the one that solutions/expected.toml gives, or if the slowest page
took over 100 ms.
"""

from __future__ import annotations

import argparse
import http.client
import itertools
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

SOLUTIONS = Path(__file__).resolve().parents[2] / "problems/nim/solutions"
SUBMISSIONS = 50
TARGET_MS = 100
PAUSE = 0.02
PAGES = (
    "/",
    "/assets/app.js",
    "/api/course",
    "/api/lessons/nim",
    "/api/problems/nim",
    "/api/submissions",
)


@dataclass
class Site:
    port: int

    def ask(self, path: str, body: dict[str, str] | None = None) -> bytes:
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        try:
            if body is None:
                connection.request("GET", path)
            else:
                headers = {"Content-Type": "application/json"}
                connection.request("POST", path, json.dumps(body), headers)
            response = connection.getresponse()
            content = response.read()
        finally:
            connection.close()
        if response.status >= 300:
            raise RuntimeError(f"{path}: {response.status} {content!r}")
        return content

    def submit(self, file: Path, number: int) -> tuple[float, str]:
        """The milliseconds until it was acknowledged, and its verdict."""
        comment = "#" if file.suffix == ".py" else "//"
        source = f"{file.read_text()}{comment} {number}\n"
        order = {"kind": "submit", "problem": "nim", "file": file.name, "source": source}
        start = time.perf_counter()
        job: dict[str, Any] = json.loads(self.ask("/api/jobs", order))
        acknowledged = (time.perf_counter() - start) * 1000
        while job["stage"] not in ("done", "failed", "cancelled"):
            job = json.loads(self.ask(f"/api/jobs/{job['id']}?revision={job['revision']}"))
        return acknowledged, job["report"]["verdict"] if job["report"] else str(job["error"])

    def time_pages(self, stop: threading.Event) -> dict[str, list[float]]:
        times: dict[str, list[float]] = {page: [] for page in PAGES}
        while not stop.is_set():
            for page in PAGES:
                start = time.perf_counter()
                self.ask(page)
                times[page].append((time.perf_counter() - start) * 1000)
                time.sleep(PAUSE)
        return times


def allowed_verdicts(file: Path) -> list[str]:
    expected = (SOLUTIONS / "expected.toml").read_text()
    found = re.search(rf'\["{re.escape(file.name)}"\]\nverdict = (.*)', expected)
    return re.findall(r"\w+", found[1]) if found else ["AC"]


def measure(site: Site) -> bool:
    kinds = sorted(file for file in SOLUTIONS.iterdir() if file.suffix in (".py", ".rs"))
    files = list(itertools.islice(itertools.cycle(kinds), SUBMISSIONS))
    # This one generates the tests.
    site.submit(SOLUTIONS / "reference.rs", -1)
    stop, start = threading.Event(), time.perf_counter()
    with ThreadPoolExecutor(SUBMISSIONS + 1) as pool:
        pages = pool.submit(site.time_pages, stop)
        try:
            results = list(pool.map(site.submit, files, range(SUBMISSIONS)))
        finally:
            stop.set()
    seconds, times = time.perf_counter() - start, pages.result()

    verdicts = zip(files, (verdict for _, verdict in results))
    wrong = [f"{file.name}: {got}" for file, got in verdicts if got not in allowed_verdicts(file)]
    recorded = len(json.loads(site.ask("/api/submissions?limit=1000"))) - 1
    print(f"{SUBMISSIONS - len(wrong)}/{SUBMISSIONS} right verdicts", *wrong, sep="\n")
    print(f"{recorded} recorded, with their diagnoses, in {seconds:.1f} s")
    print(f"the slowest acknowledgement took {max(ms for ms, _ in results):.0f} ms\n")
    print("| page | requests | median ms | 99th percentile | slowest |\n" + "| --- " * 5 + "|")
    for page, taken in times.items():
        high = statistics.quantiles(taken, n=100, method="inclusive")[98]
        figures = [f"{ms:.1f}" for ms in (statistics.median(taken), high, max(taken))]
        print(f"| `{page}` | {len(taken)} | {' | '.join(figures)} |")
    slowest = max(max(taken) for taken in times.values())
    return not wrong and recorded == SUBMISSIONS and slowest <= TARGET_MS


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path, help="the agon executable")
    command = [str(parser.parse_args().binary.resolve()), "serve", "--port", "0"]
    with tempfile.TemporaryDirectory() as home:
        environment = {**os.environ, "AGON_HOME": home, "AGON_PROBLEMS": ""}
        start = time.perf_counter()
        with subprocess.Popen(
            command, cwd=home, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        ) as server:
            try:
                assert server.stdout is not None
                port = int(server.stdout.readline().strip(b"/\n").rsplit(b":", 1)[1])
                print(f"it printed its address after {(time.perf_counter() - start) * 1000:.0f} ms")
                return 0 if measure(Site(port)) else 1
            finally:
                server.terminate()


if __name__ == "__main__":
    sys.exit(main())
