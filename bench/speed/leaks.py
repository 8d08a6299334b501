"""Looks in /proc for the processes and descriptors of what this script has started."""

from __future__ import annotations

import contextlib
import ctypes
import os
import signal
import statistics
import time
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from processes import Failure

PR_SET_CHILD_SUBREAPER = 36
GRACE_SECONDS = 1.0


@dataclass(frozen=True)
class Process:
    pid: int
    parent: int
    name: str


def adopt_orphans() -> None:
    """Makes whatever outlives a judge our own child, so that no stranger is taken for a leak."""
    if ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, *map(ctypes.c_ulong, (1, 0, 0, 0))) != 0:
        raise Failure("the kernel refused PR_SET_CHILD_SUBREAPER")


def all_processes() -> list[Process]:
    found = []
    for pid in filter(str.isdecimal, os.listdir("/proc")):
        with contextlib.suppress(OSError, IndexError):
            stat = Path(f"/proc/{pid}/stat").read_text(errors="replace")
            name, _, fields = stat.partition("(")[2].rpartition(")")
            found.append(Process(int(pid), int(fields.split()[1]), name))
    return found


def end_leftovers(spared: Collection[int]) -> list[Process]:
    """Ends and returns our children that are still alive a moment after the judge has gone."""
    deadline = time.monotonic() + GRACE_SECONDS
    leftovers = []
    while ours := [p for p in all_processes() if p.parent == os.getpid() and p.pid not in spared]:
        for process in ours:
            is_alive = os.waitpid(process.pid, os.WNOHANG)[0] == 0
            if is_alive and time.monotonic() > deadline:
                os.kill(process.pid, signal.SIGKILL)
                os.waitpid(process.pid, 0)
                leftovers.append(process)
        time.sleep(0.02)
    return leftovers


class Descriptors:
    """Counts, over time, the descriptors of a judge and of the supervisors below it."""

    def __init__(self) -> None:
        self.counts: list[int] = []

    def sample(self, judge: int) -> None:
        processes, family = all_processes(), [judge]
        for pid in family:
            family += [process.pid for process in processes if process.parent == pid]
        count = 0
        for pid in family:
            with contextlib.suppress(OSError):
                count += len(os.listdir(f"/proc/{pid}/fd"))
        self.counts.append(count)
        time.sleep(0.1)

    def early_and_late(self) -> tuple[float, float]:
        """Medians of the second and fourth fifths, which leave out starting and stopping."""
        fifth = len(self.counts) // 5
        if fifth == 0:
            raise Failure("the judge ended too soon to count its descriptors; ask for more --runs")
        early, late = self.counts[fifth : 2 * fifth], self.counts[3 * fifth : 4 * fifth]
        return statistics.median(early), statistics.median(late)
