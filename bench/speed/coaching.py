"""The coach's problem: a generator, a validator and four right solutions, all in C++."""

from __future__ import annotations

import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from workspace import PROGRAMS, Workspace, write

SOLUTIONS = [PROGRAMS / f"distinct_{way}.cpp" for way in ("sort", "set", "hash", "marks")]


def answer(given: str) -> str:
    return f"{len(set(given.split()[1:]))}\n"


@dataclass(frozen=True)
class Package:
    solutions: Sequence[Path]
    calls: Sequence[str]
    """The generator's arguments for each test."""
    testlib: Path | None = None
    """The header, if the generator and the validator are to use it."""

    def copy_program(self, role: str, folder: Path) -> Path:
        """Copies the generator or the validator, with the header that it needs beside it."""
        source = (PROGRAMS / "testlib" if self.testlib else PROGRAMS) / f"{role}.cpp"
        folder.mkdir(parents=True, exist_ok=True)
        if self.testlib:
            shutil.copy(self.testlib, folder / "testlib.h")
        return Path(shutil.copy(source, folder))

    def for_agon(self, space: Workspace) -> Path:
        folder = space.folder("coach")
        calls = ", ".join(f'"generator {call}"' for call in self.calls)
        write(
            folder / "problem.toml",
            f'title = "Distinct"\ntime_limit = "2s"\nmemory_limit = "256MiB"\n'
            f"generate = [{calls}]\n",
        )
        self.copy_program("generator", folder / "generators")
        self.copy_program("validator", folder)
        reference, *others = self.solutions
        write(folder / "solutions/reference.cpp", reference.read_text())
        for solution in others:
            shutil.copy(solution, folder / "solutions")
        return folder
