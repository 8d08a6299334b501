"""Kattis's problemtools, which compiles every time and runs no generator."""

from __future__ import annotations

import re
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from coaching import Package, answer
from processes import execute
from workspace import Problem, compile_command, write

from .base import Setter, Trial, copy_tests


class Problemtools(Setter):
    name = "problemtools"
    version = "1.20260907"
    command = "verifyproblem"

    def lay_out(self, solutions: Sequence[Path]) -> Path:
        folder = self.space.folder("bench")
        write(folder / "problem.yaml", "name: Benchmark\nlimits:\n  output: 64\n")
        write(folder / "problem_statement/problem.en.tex", "\\problemname{Benchmark}\n")
        (folder / "data/sample").mkdir(parents=True)
        for solution in solutions:
            write(folder / "submissions/accepted" / solution.name, solution.read_text())
        return folder

    def verify(self, folder: Path, solutions: int, *options: str) -> float:
        done = self.call(folder, folder, "-t", "10", *options)
        # It names only the slowest test, and says AC only if all were.
        accepted = re.findall(r"OK: AC \[.* @ testcase secret/", done.output)
        done.expect(len(accepted) == solutions, "not every solution was accepted")
        return done.seconds

    def judging(self, problem: Problem, source: Path) -> Trial:
        folder = self.lay_out([source])
        copy_tests(problem, folder / "data/secret", ".ans")
        return lambda: self.verify(folder, 1, "-p", "submissions")

    def verifying(self, package: Package) -> Trial:
        """The time includes making the inputs as a script would. The answers come for free."""
        folder = self.lay_out(package.solutions)
        package.copy_program("validator", folder / "input_validators/validator")

        def trial() -> float:
            build = self.space.folder("generator")
            generator = package.copy_program("generator", build)
            start = time.perf_counter()
            execute(compile_command(generator), cwd=build)
            commands = [[str(build / "program"), *call.split()] for call in package.calls]
            with ThreadPoolExecutor(2) as pool:
                generated = list(pool.map(execute, commands))
            generating = time.perf_counter() - start
            for number, given in enumerate(generated):
                write(folder / f"data/secret/{number:05}.in", given.output)
                write(folder / f"data/secret/{number:05}.ans", answer(given.output))
            options = ("-j", "2", "-p", "validators", "data", "submissions")
            return generating + self.verify(folder, len(package.solutions), *options)

        return trial
