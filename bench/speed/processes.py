"""Runs commands and times them by the wall clock."""

from __future__ import annotations

import contextlib
import os
import signal
import statistics
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

PATIENCE_SECONDS = 3600


class Failure(Exception):
    """Something did not do its work, so its time would mean nothing."""


@dataclass(frozen=True)
class Finished:
    seconds: float
    output: str
    errors: str

    def expect(self, holds: bool, what: str) -> None:
        if not holds:
            lines = (self.output + self.errors).strip().splitlines()
            raise Failure("\n".join([what, *(f"    {line[:200]}" for line in lines[-12:])]))


def stop_group(leader: int) -> None:
    with contextlib.suppress(ProcessLookupError):
        os.killpg(leader, signal.SIGKILL)


def execute(
    command: Sequence[str | Path],
    *,
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
    codes: Sequence[int] = (0,),
    meanwhile: Callable[[int], None] | None = None,
) -> Finished:
    """Runs a command to its end. `meanwhile` is called with its id, again and again."""
    name = Path(command[0]).name
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        start = time.perf_counter()
        try:
            process = subprocess.Popen(
                command,
                cwd=cwd,
                env=env,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=errors,
                start_new_session=True,
            )
        except OSError as error:
            raise Failure(f"cannot start {name}: {error}") from error
        # Waiting with a timeout polls, which would round short times up.
        watchdog = threading.Timer(PATIENCE_SECONDS, stop_group, [process.pid])
        watchdog.start()
        try:
            while meanwhile and process.poll() is None:
                meanwhile(process.pid)
            code = process.wait()
            seconds = time.perf_counter() - start
        finally:
            watchdog.cancel()
            if process.returncode is None:
                stop_group(process.pid)
                process.wait()
        output.seek(0)
        errors.seek(0)
        finished = Finished(
            seconds, output.read().decode(errors="replace"), errors.read().decode(errors="replace")
        )
    finished.expect(code in codes, f"{name} ended with status {code}")
    return finished


def redirected(command: Sequence[str | Path], source: Path, destination: Path) -> None:
    with source.open("rb") as stdin, destination.open("wb") as stdout:
        code = subprocess.call(command, stdin=stdin, stdout=stdout)
    if code != 0:
        raise Failure(f"{command[0]} ended with status {code} on {source}")


def medians(trials: Mapping[str, Callable[[], float]], repeats: int) -> dict[str, float]:
    """The trials take turns, so that a change in the machine's speed touches them alike."""
    rounds = [{name: trial() for name, trial in trials.items()} for _ in range(repeats)]
    return {name: statistics.median(times[name] for times in rounds) for name in trials}
