"""Suspends a judge now and then: alone, as Ctrl-Z does, or with all its programs."""

from __future__ import annotations

import contextlib
import os
import random
import signal
import time

import leaks

SECONDS_BETWEEN = (2.0, 12.0)
# The longest pass every limit on idleness in the soak.
SECONDS_SUSPENDED = (0.1, 3.0)


def send(pid: int, wanted: signal.Signals) -> None:
    with contextlib.suppress(ProcessLookupError):
        os.kill(pid, wanted)


class Suspensions:
    def __init__(self) -> None:
        self.count = 0
        self.random = random.Random(1)
        self.next_at = time.monotonic()

    def perhaps(self, judge: int) -> None:
        if time.monotonic() < self.next_at:
            return
        self.count += 1
        with contextlib.ExitStack() as resuming:
            # Parents stop first and resume last, so that none sees its child stopped. A stopped
            # parent reaps nobody, so its children's ids stay theirs.
            family = [judge]
            for pid in family:
                send(pid, signal.SIGSTOP)
                resuming.callback(send, pid, signal.SIGCONT)
                if self.count % 3 == 0:
                    family += [one.pid for one in leaks.all_processes() if one.parent == pid]
            time.sleep(self.random.uniform(*SECONDS_SUSPENDED))
        self.next_at = time.monotonic() + self.random.uniform(*SECONDS_BETWEEN)
