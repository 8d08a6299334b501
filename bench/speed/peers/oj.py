"""online-judge-tools, which runs a program that something else has compiled."""

from __future__ import annotations

import json
import time
from pathlib import Path

from processes import execute
from workspace import Problem, compile_command, write

from .base import Peer, Trial


class OnlineJudgeTools(Peer):
    name = "online-judge-tools"
    version = "11.5.1"
    command = "oj"
    # It imports distutils, which left the standard library in Python 3.12.
    also_needs = ("setuptools",)
    keeps_builds = True

    def skip_update_check(self) -> None:
        """It asks PyPI for a newer version unless this file is less than eight hours old."""
        fresh = {"time": int(time.time()), "version": "0.0.0"}
        checked = {self.name: fresh, "online-judge-api-client": fresh}
        write(self.home / ".cache/online-judge-tools/pypi.json", json.dumps(checked))

    def judging(self, problem: Problem, source: Path) -> Trial:
        folder = self.space.folder("oj")

        def trial() -> float:
            self.skip_update_check()
            is_built = (folder / "program").exists()
            building = 0 if is_built else execute(compile_command(source), cwd=folder).seconds
            done = self.call(folder, "test", "-c", "./program", "-d", problem.folder / "tests")
            success = f"test success: {len(problem.inputs)} cases"
            done.expect(success in done.output, "not every test was accepted")
            return building + done.seconds

        return trial
