"""Installs a peer in a virtual environment, and runs it with a home of its own."""

from __future__ import annotations

import os
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from pathlib import Path

from coaching import Package
from processes import Finished, execute
from workspace import Problem, Workspace

Trial = Callable[[], float]
"""Does the work once more, and returns the seconds that it took."""


class Peer(ABC):
    name: str
    # Pinned, since another version may print other words or reach for the network.
    version: str
    command: str
    also_needs: Sequence[str] = ()
    keeps_builds = False

    def __init__(self, environments: Path, space: Workspace) -> None:
        self.venv = environments / self.name
        self.space = space
        self.home = space.folder("home")
        self.temporary = space.folder("tmp")

    def install(self) -> str:
        """Installs the peer if it is missing, and returns the version that is there."""
        python = self.venv / "bin/python"
        if not (self.venv / "bin" / self.command).exists():
            print(f"  installing {self.name} in {self.venv}", flush=True)
            execute([sys.executable, "-m", "venv", self.venv])
            wanted = [f"{self.name}=={self.version}", *self.also_needs]
            execute([python, "-m", "pip", "install", "--disable-pip-version-check", *wanted])
        ask = f"import importlib.metadata as m; print(m.version({self.name!r}))"
        return execute([python, "-c", ask]).output.strip()

    def call(self, folder: Path, *arguments: str | Path) -> Finished:
        env = {
            "PATH": os.environ.get("PATH", os.defpath),
            "HOME": str(self.home),
            "TMPDIR": str(self.temporary),
            "LANG": "C.UTF-8",
            "NO_COLOR": "1",
        }
        return execute([self.venv / "bin" / self.command, *arguments], cwd=folder, env=env)

    @abstractmethod
    def judging(self, problem: Problem, source: Path) -> Trial:
        """Lays the problem out, in place of the last one. Trials use one job."""


class Setter(Peer):
    """A peer that also validates a problem's tests."""

    @abstractmethod
    def verifying(self, package: Package) -> Trial:
        """Lays the package out. The first trial is cold, and all use two jobs."""


def copy_tests(problem: Problem, folder: Path, answer_suffix: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for given, answer in zip(problem.inputs, problem.answers):
        # A hard link would change the original's ctime, and so Agon would hash it again.
        (folder / given.name).write_bytes(given.read_bytes())
        (folder / given.name).with_suffix(answer_suffix).write_bytes(answer.read_bytes())
