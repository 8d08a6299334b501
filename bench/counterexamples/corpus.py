"""Imports packages, and finds on which tests each of their wrong solutions fails."""

from __future__ import annotations

import json
import os
import shutil
from dataclasses import asdict, dataclass
from pathlib import Path

import tomllib
from agon import Agon

WRONG_FOLDERS = ("wrong_answer", "run_time_error")
FAILURES = ("WA", "RE")
# Fixed, so that importing need not time the packages' solutions.
TIME_LIMIT = "2s"
# A failing test of this many tokens or fewer is withheld in the second run.
WITHHELD = 100
LETTERS_IN_TOKEN = 20


@dataclass
class Solution:
    problem: str
    package: str
    file: str
    # The tokens of each test on which it gives a wrong answer or crashes, by the test's path.
    failing: dict[str, int]
    # The tests on which it fails in another way, such as by being slow.
    otherwise_failing: list[str]
    first_verdict: str

    @property
    def name(self) -> str:
        return f"{self.problem}/{self.file}"

    def has_large_failure(self) -> bool:
        return any(size > WITHHELD for size in self.failing.values())


def tokens(text: str) -> int:
    """A long word counts as several, or a string of a million letters would be small."""
    return sum(-(-len(word) // LETTERS_IN_TOKEN) for word in text.split())


def linked_copy(problem: Path, copy: Path) -> None:
    shutil.copytree(problem, copy, copy_function=os.link)


def remove_test(problem: Path, test: str) -> None:
    for file in (problem / test).parent.glob(Path(test).stem + ".*"):
        if file.stem == Path(test).stem:
            file.unlink()


def withhold_small_failures(solution: Solution, problem: Path) -> None:
    small = [test for test, size in solution.failing.items() if size <= WITHHELD]
    for test in small + solution.otherwise_failing:
        remove_test(problem, test)


def examine(agon: Agon, package: Path, problem: Path, file: str) -> Solution:
    report = agon.json("submit", problem, problem / "solutions" / file, "--all", "--no-diagnose")
    solution = Solution(problem.name, str(package), file, {}, [], report.get("verdict", "error"))
    for test in report.get("tests", []):
        folder = "samples" if test["sample"] else "tests"
        path = f"{folder}/{test['name'].removeprefix('sample/')}.in"
        if test["verdict"] in FAILURES:
            solution.failing[path] = tokens((problem / path).read_text(errors="replace"))
        elif test["verdict"] != "AC":
            solution.otherwise_failing.append(path)
    return solution


def examine_package(agon: Agon, package: Path, problem: Path) -> list[Solution]:
    shutil.rmtree(problem, ignore_errors=True)
    if not agon.json("import", package, problem, "--time-limit", TIME_LIMIT).get("problems"):
        print(f"not imported: {package}", flush=True)
        return []
    if "subtask" in tomllib.loads((problem / "problem.toml").read_text(encoding="utf-8")):
        print(f"left out, as its subtasks name their tests: {package}", flush=True)
        return []
    labels = problem / "solutions" / "expected.toml"
    expected = tomllib.loads(labels.read_text(encoding="utf-8")) if labels.exists() else {}
    wrong = [
        file
        for file, declared in expected.items()
        if declared.get("verdict") == "WA" or "RE" in declared.get("required", [])
    ]
    files = [file for file in wrong if (problem / "solutions" / file).is_file()]
    return [examine(agon, package, problem, file) for file in files]


def prepare(agon: Agon, sources: list[Path], work: Path) -> list[Solution]:
    """What is found is kept in `work`, for the next run."""
    solutions = []
    for settings in sorted(file for source in sources for file in source.rglob("problem.yaml")):
        package = settings.parent
        if not any((package / "submissions" / folder).is_dir() for folder in WRONG_FOLDERS):
            continue
        record = work / "problems" / f"{package.name}.json"
        if not record.exists():
            record.parent.mkdir(parents=True, exist_ok=True)
            examined = examine_package(agon, package, record.with_suffix(""))
            record.write_text(json.dumps([asdict(solution) for solution in examined]))
        solutions += [Solution(**fields) for fields in json.loads(record.read_text())]
    return solutions
