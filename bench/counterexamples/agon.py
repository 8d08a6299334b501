"""Runs the agon binary, each time with a new history and with one shared cache."""

from __future__ import annotations

import json
import os
import re
import subprocess
import tempfile
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Document = dict[str, Any]

VERDICT = re.compile(rb"\d/\d+ points")
SMALL_INPUT_SO_FAR = re.compile(rb"so far has [^\r]*Input")


@dataclass
class Times:
    """In seconds after the verdict."""

    # Until a small failing input is on the screen, or else the whole explanation is.
    first: float
    whole: float


@dataclass
class Agon:
    binary: Path
    cache: Path

    @contextmanager
    def new_home(self) -> Iterator[dict[str, str]]:
        """The environment of a user who has saved no counterexample."""
        self.cache.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory() as home:
            (Path(home) / "cache").symlink_to(self.cache)
            yield {**os.environ, "AGON_HOME": home}

    def json(self, *arguments: str | Path) -> Document:
        with self.new_home() as environment:
            return self.json_in(environment, *arguments)

    def json_in(self, environment: dict[str, str], *arguments: str | Path) -> Document:
        command: list[str | Path] = [self.binary, *arguments, "--json", "--lang", "en"]
        done = subprocess.run(command, env=environment, capture_output=True, check=False)
        document: Document = json.loads(done.stdout)
        return document

    def diagnose(self, problem: Path, source: Path) -> tuple[Document, Times]:
        """Submits on a terminal, since only there is the best input so far shown."""
        command: list[str | Path] = [self.binary, "submit", problem, source, "--lang", "en"]
        screen, terminal = os.openpty()
        termios.tcsetwinsize(terminal, (60, 100))
        with self.new_home() as environment:
            environment.pop("NO_COLOR", None)
            environment["TERM"] = "xterm"
            with subprocess.Popen(command, env=environment, stdout=terminal, stderr=terminal):
                os.close(terminal)
                times = watch(screen)
            os.close(screen)
            shown = self.json_in(environment, "history", "--show", "1")
        return shown.get("report", shown), times


def watch(screen: int) -> Times:
    judged_at = shown_at = None
    text = b""
    # Reading fails once the other end of a terminal is closed.
    with suppress(OSError):
        while chunk := os.read(screen, 1 << 16):
            text += chunk
            if judged_at is None and (verdict := VERDICT.search(text)):
                judged_at, text = time.monotonic(), text[verdict.end() :]
            if judged_at is not None and shown_at is None and SMALL_INPUT_SO_FAR.search(text):
                shown_at = time.monotonic()
    ended_at = time.monotonic()
    if judged_at is None:
        raise RuntimeError(f"no verdict in {text[-300:]!r}")
    return Times(first=(shown_at or ended_at) - judged_at, whole=ended_at - judged_at)
