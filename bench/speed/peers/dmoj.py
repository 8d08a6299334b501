"""DMOJ's judge, through its local command line, which has no server and compiles every time."""

from __future__ import annotations

import json
import re
import shutil
from pathlib import Path

from workspace import Problem, write

from .base import Peer, Trial, copy_tests

EXECUTORS = {".c": "C", ".cpp": "CPP20"}


class Dmoj(Peer):
    name = "dmoj"
    version = "4.1.0"
    command = "dmoj-cli"

    def judging(self, problem: Problem, source: Path) -> Trial:
        folder = self.space.folder("dmoj")
        copy_tests(problem, folder / "bench", ".out")
        cases = [
            {"in": given.name, "out": answer.name, "points": 1}
            for given, answer in zip(problem.inputs, problem.answers)
        ]
        # JSON is YAML too.
        write(folder / "bench/init.yml", json.dumps({"test_cases": cases}))
        settings = {
            "problem_storage_globs": [f"{folder}/*"],
            "runtime": {"gcc": shutil.which("gcc"), "g++20": shutil.which("g++")},
            "compiler_time_limit": 120,
        }
        config = write(folder / "judge.yml", json.dumps(settings))
        executor = EXECUTORS[source.suffix]
        options = ["-c", str(config), "-e", executor, "--no-ansi", "--skip-self-test"]
        submit = ["submit", "bench", executor, str(source), "-tl", "10", "-ml", "262144"]

        def trial() -> float:
            done = self.call(folder, *options, "--", *submit)
            accepted = re.findall(r"Test case +\d+ AC", done.output)
            done.expect(len(accepted) == len(cases), "not every test was accepted")
            return done.seconds

        return trial
