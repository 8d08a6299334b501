"""Drives the binary under test, with a home and a TMPDIR of its own."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from processes import Failure, execute
from workspace import PROGRAMS, Problem, Workspace

LEVELS = ("namespaces", "landlock")


@dataclass(frozen=True)
class Answer:
    seconds: float
    report: dict[str, Any]


@dataclass(frozen=True)
class Agon:
    binary: Path
    level: str
    home: Path
    temporary: Path

    @property
    def name(self) -> str:
        return f"Agon, {self.level}"

    def call(
        self,
        *arguments: str | Path,
        under: Sequence[Path] = (),
        meanwhile: Callable[[int], None] | None = None,
    ) -> Answer:
        finished = execute(
            [*under, self.binary, *arguments, "--json", "--sandbox", self.level, "--lang", "en"],
            cwd=self.home,
            env={**os.environ, "AGON_HOME": str(self.home), "TMPDIR": str(self.temporary)},
            codes=(0, 1, 3),
            meanwhile=meanwhile,
        )
        finished.expect(finished.output.startswith("{"), f"{self.name} gave no report")
        return Answer(finished.seconds, json.loads(finished.output))

    def submit(
        self,
        problem: Problem,
        source: Path,
        *options: str,
        jobs: int = 1,
        under: Sequence[Path] = (),
        meanwhile: Callable[[int], None] | None = None,
    ) -> Answer:
        """Fails unless the report has every test, at the level asked for."""
        arguments = (problem.folder, source, "--no-diagnose", f"-j{jobs}", *options)
        answer = self.call("submit", *map(str, arguments), under=under, meanwhile=meanwhile)
        report = answer.report
        if len(report.get("tests", ())) != len(problem.inputs) or report["sandbox"] != self.level:
            raise Failure(f"{self.name} did not judge {source.name}: {str(report)[:600]}")
        return answer

    def accept(
        self, problem: Problem, source: Path, jobs: int = 1, under: Sequence[Path] = ()
    ) -> Answer:
        """Fails unless every test is accepted."""
        answer = self.submit(problem, source, jobs=jobs, under=under)
        for test in answer.report["tests"]:
            if test["verdict"] != "AC":
                raise Failure(f"{self.name} did not accept {source.name}: {test}")
        return answer

    def seconds(self, problem: Problem, source: Path, jobs: int = 1) -> float:
        return self.accept(problem, source, jobs).seconds

    def seconds_and_peak_mib(
        self, space: Workspace, problem: Problem, source: Path, jobs: int = 1
    ) -> tuple[float, float]:
        """The peak is that of the largest process, so the source must be built already."""
        peak = space.folder("peak") / "kib"
        answer = self.accept(problem, source, jobs, [space.build(PROGRAMS / "peak.c"), peak])
        return answer.seconds, int(peak.read_text()) / 1024


def usable_levels(binary: Path, space: Workspace) -> list[Agon]:
    """Agon at each level that this machine allows. They share one cache."""
    home, temporary, problem = space.folder("home"), space.folder("tmp"), space.sums(1)
    usable = []
    for level in LEVELS:
        agon = Agon(binary, level, home, temporary)
        try:
            agon.accept(problem, PROGRAMS / "add.c")
            usable.append(agon)
        except Failure as failure:
            print(f"{agon.name}: cannot run: {failure}")
    if not usable:
        raise Failure(f"{binary} runs at neither level; try `agon doctor`")
    return usable
