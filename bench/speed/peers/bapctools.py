"""BAPCtools, with its optional sanity checks off. It stays offline when given no contest API."""

from __future__ import annotations

import re
import shutil
import uuid
from collections.abc import Sequence
from pathlib import Path

from coaching import Package
from workspace import Problem, write

from .base import Setter, Trial, copy_tests

OPTIONS = ("--no-bar", "--no-test-case-sanity-checks")


class Bapctools(Setter):
    name = "bapctools"
    version = "2026.10.0"
    command = "bt"
    keeps_builds = True

    def lay_out(self, folder: Path, solutions: Sequence[Path]) -> Path:
        shutil.rmtree(folder, ignore_errors=True)
        write(
            folder / "problem.yaml",
            f"problem_format_version: 2025-09\nname: Benchmark\nuuid: {uuid.uuid4()}\n"
            "limits:\n  time_limit: 10\n  output: 64\n",
        )
        write(folder / "statement/problem.en.tex", "\\problemname{Benchmark}\n")
        for solution in solutions:
            write(folder / "submissions/accepted" / solution.name, solution.read_text())
        return folder

    def run(self, folder: Path, runs: int, jobs: int) -> float:
        done = self.call(folder, "run", "--no-generate", "-v", f"-j{jobs}", *OPTIONS)
        accepted = set(re.findall(r"accepted/(\S+): +AC +\S+ @ (secret/\S+)", done.errors))
        done.expect(len(accepted) == runs, "not every test was accepted")
        return done.seconds

    def judging(self, problem: Problem, source: Path) -> Trial:
        # Always the same place, since it compiles its output validator once for each problem.
        folder = self.lay_out(self.home / "contest/bench", [source])
        copy_tests(problem, folder / "data/secret", ".ans")
        return lambda: self.run(folder, len(problem.inputs), jobs=1)

    def verifying(self, package: Package) -> Trial:
        folder = self.lay_out(self.space.folder("bench"), package.solutions)
        package.copy_program("validator", folder / "input_validators/validator")
        package.copy_program("generator", folder / "generators/generator")
        # Any warning makes it exit with 1.
        write(
            self.home / ".config/bapctools/config.yaml",
            "ignore_warning: [No dedicated answer validators found.]\n",
        )
        cases = "".join(f"      - '': generator {call}\n" for call in package.calls)
        write(
            folder / "generators/generators.yaml",
            f"version: 2025-12\nsolution: /submissions/accepted/{package.solutions[0].name}\n"
            f"data:\n  sample:\n    data: []\n  secret:\n    data:\n{cases}",
        )

        def trial() -> float:
            # `bt run` would generate too, but on half the cores whatever -j says.
            generating = self.call(folder, "generate", "-j2", *OPTIONS).seconds
            runs = len(package.solutions) * len(package.calls)
            return generating + self.run(folder, runs, jobs=2)

        return trial
