"""Measures what the queue adds to a job, what crosses the network, and what a second worker gains.

Exits with 1 if a verdict is wrong or a target is missed.
"""

from __future__ import annotations

import argparse
import asyncio
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import Any

from lab import Lab, enter_own_network, write_sum
from school import Browser, School, percentile

ROOT = Path(__file__).resolve().parents[2]
MOST_ADDED_MS, MOST_CROSSINGS, LEAST_GAIN = 50, 1.1, 1.8
RIGHT = "print(sum(map(int, input().split())))"
PROBLEMS = ["nim", "mex", "dag-tokens", "misere", "kayles"]
STUDENTS = 12


async def verdict_ms(student: Browser, number: int, worker: str | None) -> float:
    order = {"kind": "submit", "problem": "sum", "language": "python"}
    start = time.perf_counter()
    job = await student.json("POST /api/jobs", {**order, "source": f"{RIGHT}  # {number}"})
    while not job["report"]:
        job = await student.json(f"GET /api/jobs/{job['id']}?revision={job['revision']}")
    assert (job["report"]["verdict"], job["report"].get("worker")) == ("AC", worker), job
    return (time.perf_counter() - start) * 1000


async def added_time(lab: Lab) -> bool:
    """Two classes, one with a worker, get new sources in turn, followed as the page does."""
    lab.start_worker("a", 2)
    (lab.folder / "alone").mkdir()
    schools = {"a": lab.school(), None: School(lab.agon, lab.folder / "alone", ["-j2"])}
    students, times = {}, {worker: list[float]() for worker in schools}
    try:
        for worker, school in schools.items():
            write_sum(school.folder / "problems", [f"{number} 2\n" for number in range(3)])
            (slip,) = school.add_students(1)
            school.start()
            students[worker] = await Browser(school).sign_in(slip)
        for number in range(200):
            for worker, student in students.items():
                times[worker].append(await verdict_ms(student, number, worker))
                await asyncio.sleep(0.1)
    finally:
        for school in schools.values():
            school.kill()
    for worker, all_ms in times.items():
        median, slow = statistics.median(all_ms), percentile(all_ms, 0.95)
        where = "through NATS" if worker else "in one process"
        print(f"{where}: median {median:.1f} ms, 95th percentile {slow:.1f} ms")
    added = statistics.median(times["a"]) - statistics.median(times[None])
    print(f"the queue adds {added:.1f} ms at the median")
    return added < MOST_ADDED_MS


def start_grade(
    lab: Lab, sources: dict[str, str], flags: list[str], core: int | None = None
) -> subprocess.Popen[bytes]:
    folder = Path(tempfile.mkdtemp(dir=lab.folder))
    for name, text in sources.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    pin = [] if core is None else ["taskset", "-c", str(core)]
    return subprocess.Popen(
        [*pin, str(lab.agon), "grade", str(folder), "--json", *flags],
        env={**os.environ, "AGON_HOME": str(lab.folder / "home")},
        cwd=lab.folder,
        stdout=subprocess.PIPE,
    )


def marks_of(grade: subprocess.Popen[bytes]) -> list[Any]:
    book = json.loads(grade.communicate()[0])
    return [cell for row in book["students"] for cell in row["results"]]


def crossings(lab: Lab, rate: str | None) -> bool:
    """Each worker has two jobs at once, and a third of the solutions are diagnosed too."""
    filler = random.Random(1).randbytes(5_000_000).hex()
    write_sum(lab.folder / "problems", [f"{number} 2\n{filler}\n" for number in range(20)])
    hosts = [lab.start_worker(name, 2) for name in "ab"]
    if rate:
        lab.nats.limit_sending(rate)
    texts = [RIGHT, RIGHT, "print(2)"]
    sources = {f"s{number}/sum.py": f"{texts[number % 3]}  # {number}" for number in range(30)}
    start = time.perf_counter()
    marks = marks_of(start_grade(lab, sources, ["--nats", lab.url, "--html", "page.html"]))
    seconds = time.perf_counter() - start
    assert Counter(mark["verdict"] for mark in marks) == {"AC": 20, "WA": 10}
    assert {mark.get("worker") for mark in marks} == {"a", "b"}
    received = [host.bytes_received() / 1e6 for host in hosts]
    shown = " and ".join(f"{megabytes:.1f}" for megabytes in received)
    print(f"of 200 MB of tests, the workers received {shown} MB, in {seconds:.1f} s")
    return max(received) < 200 * MOST_CROSSINGS


def new_solutions(students: int) -> dict[str, str]:
    return {
        f"s{student}/{problem}.cpp": f"{text}// {student} {time.time()}\n"
        for problem in PROBLEMS
        for text in [(ROOT / f"problems/{problem}/solutions/plain.cpp").read_text()]
        for student in range(students)
    }


def gain(lab: Lab, rounds: int) -> bool:
    """The tests are in the caches, as after a first job.

    Two cores may not do twice the work of one. So two `grade`s with no NATS, each on its own core
    with half of the work, show the most that this machine allows.
    """
    for core, name in enumerate("ab"):
        lab.start_worker(name, 1, core)

    def through_workers(students: int, *flags: str) -> float:
        start = time.perf_counter()
        marks = marks_of(start_grade(lab, new_solutions(students), ["--nats", lab.url, *flags]))
        assert all(mark["verdict"] == "AC" and "worker" in mark for mark in marks)
        return time.perf_counter() - start

    def in_halves(students: int) -> float:
        start = time.perf_counter()
        halves = [start_grade(lab, new_solutions(students // 2), ["-j1"], core) for core in (0, 1)]
        assert all(mark["verdict"] == "AC" for half in halves for mark in marks_of(half))
        return time.perf_counter() - start

    for name in "ab":
        through_workers(1, "--without-worker", name)
    in_halves(2)
    gains = []
    for _ in range(rounds):
        one = through_workers(STUDENTS, "--without-worker", "b")
        two, halves = through_workers(STUDENTS), in_halves(STUDENTS)
        gains.append(one / two)
        print(f"{STUDENTS * len(PROBLEMS)} solutions: one worker {one:.1f} s, ", end="")
        print(f"two {two:.1f} s, {one / two:.2f}x; in halves with no NATS {halves:.1f} s")
    return statistics.median(gains) >= LEAST_GAIN


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("agon", type=Path)
    parser.add_argument("--only", choices=["queue", "files", "gain"])
    parser.add_argument("--rate", help="of NATS's network card in the files part, such as 100mbit")
    parser.add_argument("--rounds", type=int, default=3, help="of the gain part")
    arguments = parser.parse_args()
    enter_own_network()
    missed = []
    for part in [arguments.only] if arguments.only else ["queue", "files", "gain"]:
        with tempfile.TemporaryDirectory() as folder, Lab(arguments.agon, Path(folder)) as lab:
            if part == "queue":
                is_met = asyncio.run(added_time(lab))
            elif part == "files":
                is_met = crossings(lab, arguments.rate)
            else:
                is_met = gain(lab, arguments.rounds)
        missed += [] if is_met else [part]
    sys.exit(f"missed: {', '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
