"""The coach's problem: a generator, a validator and four right solutions, all in C++."""

from __future__ import annotations

import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from workspace import PROGRAMS, Workspace, write

GENERATOR = PROGRAMS / "generator.cpp"
VALIDATOR = PROGRAMS / "validator.cpp"
SOLUTIONS = [PROGRAMS / f"distinct_{way}.cpp" for way in ("sort", "set", "hash", "marks")]


def answer(given: str) -> str:
    return f"{len(set(given.split()[1:]))}\n"


@dataclass(frozen=True)
class Package:
    solutions: Sequence[Path]
    calls: Sequence[str]
    """The generator's arguments for each test."""

    def for_agon(self, space: Workspace) -> Path:
        folder = space.folder("coach")
        calls = ", ".join(f'"generator {call}"' for call in self.calls)
        write(
            folder / "problem.toml",
            f'title = "Distinct"\ntime_limit = "2s"\nmemory_limit = "256MiB"\n'
            f"generate = [{calls}]\n",
        )
        write(folder / "generators" / GENERATOR.name, GENERATOR.read_text())
        shutil.copy(VALIDATOR, folder)
        reference, *others = self.solutions
        write(folder / "solutions/reference.cpp", reference.read_text())
        for solution in others:
            shutil.copy(solution, folder / "solutions")
        return folder
