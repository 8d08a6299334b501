"""Looks for wrong verdicts and leaks, while the machine is loaded and the judge is suspended."""

from __future__ import annotations

import argparse
import contextlib
import os
import random
import shutil
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import harness
import leaks
from agon import Agon
from processes import Failure
from report import Report
from suspensions import Suspensions
from workspace import PROGRAMS, Workspace

# What behave.c can do: its one right verdict, and its share of every thousand runs.
BEHAVIOURS = {
    "right": ("AC", 428),
    "work": ("AC", 40),
    "allocate": ("AC", 60),
    "litter": ("AC", 80),
    "wrong": ("WA", 130),
    "silent": ("WA", 30),
    "exit": ("RE", 50),
    "segfault": ("RE", 50),
    "abort": ("RE", 40),
    "hoard": ("MLE", 30),
    "flood": ("OLE", 30),
    "spin": ("TLE", 10),
    "sleep": ("TLE", 2),
    "thread": ("AC", 20),
}
# The same for converse.c.
CONVERSATIONS = {
    "right": ("AC", 640),
    "long": ("AC", 10),
    "kept-waiting": ("AC", 40),
    "wrong": ("WA", 120),
    "leave": ("WA", 80),
    "crash": ("RE", 96),
    "spin": ("TLE", 4),
    "no-flush": ("TLE", 4),
    "doze": ("TLE", 4),
    "endless": ("TLE", 2),
}
LOAD = 12
SHORT_SUBMISSION = 100
# Runs in flight hold descriptors, so two counts differ by this many without a leak.
DESCRIPTOR_NOISE = 16
# It also stops by itself once this script has gone.
SPINNER = "import os, sys\nwhile os.getppid() == int(sys.argv[1]): sum(range(100000))"


@dataclass(frozen=True)
class Task:
    name: str
    source: str
    interactor: str | None
    behaviours: dict[str, tuple[str, int]]
    share_of_runs: float


TASKS = (
    Task("batch", "behave.c", None, BEHAVIOURS, 0.7),
    Task("interactive", "converse.c", "questions.c", CONVERSATIONS, 0.3),
)


@contextlib.contextmanager
def spinners(count: int) -> Iterator[list[int]]:
    command = [sys.executable, "-c", SPINNER, str(os.getpid())]
    with contextlib.ExitStack() as stack:
        started = []
        for _ in range(count):
            process = stack.enter_context(subprocess.Popen(command, start_new_session=True))
            stack.callback(process.kill)
            started.append(process.pid)
        yield started


def schedule(task: Task, runs: int) -> list[str]:
    """Every behaviour once, then a seeded mixture."""
    names, weights = list(task.behaviours), [weight for _, weight in task.behaviours.values()]
    return (names + random.Random(1).choices(names, weights, k=runs))[:runs]


def left_files(agon: Agon) -> list[str]:
    unfinished = list(agon.home.glob("cache/*/tmp"))
    if not unfinished:
        raise Failure(f"found no tmp folder in {agon.home}/cache")
    return [str(path) for folder in (agon.temporary, *unfinished) for path in folder.iterdir()]


def report_faults(report: Report, name: str, faults: list[str]) -> None:
    report.target(name, str(len(faults)), "none", not faults)
    for fault, count in Counter(faults).most_common(10):
        report.note(f"    {count} x {fault}")


def soak(
    agon: Agon, task: Task, space: Workspace, report: Report, runs: int, spared: list[int]
) -> None:
    """One long submission shows what grows; many short ones, what a judge leaves as it ends."""
    behaviours, long = schedule(task, runs), runs - runs // 5
    shorts = [behaviours[at : at + SHORT_SUBMISSION] for at in range(long, runs, SHORT_SUBMISSION)]
    report.heading(
        f"{agon.name}: {runs} {task.name} runs in {1 + len(shorts)} submissions, two jobs"
    )
    descriptors, verdicts = leaks.Descriptors(), Counter[str]()
    wrong, processes, files = [], [], set()
    earlier_files = set(left_files(agon))
    suspensions = Suspensions()

    def disturb(judge: int) -> None:
        suspensions.perhaps(judge)
        time.sleep(0.05)

    def disturb_and_count(judge: int) -> None:
        suspensions.perhaps(judge)
        descriptors.sample(judge)

    for number, batch in enumerate([behaviours[:long], *shorts]):
        problem = space.problem(
            ((f"{behaviour} {n}\n", f"{n}\n") for n, behaviour in enumerate(batch)),
            time_limit="200ms",
            memory_limit="32MiB",
            output_limit="1MiB",
        )
        if task.interactor:
            shutil.copy(PROGRAMS / task.interactor, problem.folder / "interactor.c")
        watch = disturb_and_count if number == 0 else disturb
        try:
            answer = agon.submit(problem, PROGRAMS / task.source, "--all", jobs=2, meanwhile=watch)
        finally:
            processes += [process.name for process in leaks.end_leftovers(spared)]
        # Looked for every time, since the next judge may sweep them away.
        files |= set(left_files(agon)) - earlier_files
        for behaviour, test in zip(batch, answer.report["tests"]):
            verdict, right = test["verdict"], task.behaviours[behaviour][0]
            verdicts[verdict] += 1
            if verdict != right:
                wrong.append(f"{behaviour}: {verdict}, not {right}: {test['message']!r}")
    report.note(", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common()))
    report.note(f"{suspensions.count} suspensions")
    report_faults(report, "wrong verdicts", wrong)
    report_faults(report, "leftover processes", processes)
    report_faults(report, "files left in TMPDIR or the cache's tmp", sorted(files))
    early, late = descriptors.early_and_late()
    goal, holds = f"<= {DESCRIPTOR_NOISE} ({early:g} to {late:g})", late - early <= DESCRIPTOR_NOISE
    report.target("growth in descriptors", f"{late - early:+g}", goal, holds)


def measure(
    given: argparse.Namespace, space: Workspace, levels: list[Agon], report: Report
) -> None:
    leaks.adopt_orphans()
    runs = given.runs or (60 if given.quick else 10_000)
    with spinners(LOAD) as spared:
        for agon in levels:
            for task in TASKS:
                soak(agon, task, space, report, round(runs * task.share_of_runs), spared)


if __name__ == "__main__":
    options = harness.parser(__doc__)
    options.add_argument(
        "--runs", type=harness.positive, metavar="N", help="at each level (default: 10000)"
    )
    sys.exit(harness.main(options, measure))
