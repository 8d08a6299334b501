"""Checks a counterexample apart from the search that found it.

The package's Checktestdata grammars are run by the `checktestdata` package from PyPI, and not by
Agon's own interpreter. The right answer is also asked of the package's other accepted solutions.
"""

from __future__ import annotations

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import tomllib
from agon import Agon
from corpus import FAILURES, Solution, linked_copy

SECOND_OPINIONS = 1


def validators(problem: Path) -> list[str]:
    """Empty unless Agon can run them all."""
    settings = tomllib.loads((problem / "problem.toml").read_text(encoding="utf-8"))
    named = [] if settings.get("validators_left_out") else settings.get("validator", [])
    return [named] if isinstance(named, str) else named


def objection_of_grammars(package: Path, text: str) -> str | None:
    for grammar in package.glob("input*_validators/**/*.ctd"):
        command = [sys.executable, "-m", "checktestdata", str(grammar)]
        done = subprocess.run(command, input=text, capture_output=True, text=True, check=False)
        if done.returncode not in (0, 42):
            return f"{grammar.name}: {done.stderr}"
    return None


def other_accepted(problem: Path) -> list[Path]:
    """Those that need no compiler first."""
    files = [file for file in (problem / "solutions").iterdir() if file.is_file()]
    others = [file for file in files if file.stem not in ("reference", "expected")]
    expected = tomllib.loads((problem / "solutions" / "expected.toml").read_text(encoding="utf-8"))
    accepted = [f for f in others if expected.get(f.name, {}).get("verdict", "AC") == "AC"]
    return sorted(accepted, key=lambda file: (file.suffix != ".py", file.name))


def refute(agon: Agon, problem: Path, solution: Solution, text: str, is_slow: bool) -> str | None:
    """Says why `text` is no counterexample to the solution, or None if it is one.

    `is_slow` is whether Agon says that the solution runs out of time on it.
    """
    for test in solution.failing:
        if (problem / test).read_text(errors="replace").split() == text.split():
            return None
    if not validators(problem):
        return "ILLEGAL: it was altered, and not every validator can be run"
    if objection := objection_of_grammars(Path(solution.package), text):
        return f"ILLEGAL: {objection}"
    with tempfile.TemporaryDirectory(dir=problem.parent) as scratch:
        copy = Path(scratch) / problem.name
        linked_copy(problem, copy)
        shutil.rmtree(copy / "tests", ignore_errors=True)
        # A problem must have a test before it can be given one.
        (copy / "samples").mkdir(exist_ok=True)
        test = min(solution.failing, key=solution.failing.__getitem__)
        for ending in (".in", ".out"):
            shutil.copy((problem / test).with_suffix(ending), copy / "samples" / f"kept{ending}")
        (candidate := Path(scratch) / "candidate.in").write_text(text)
        if error := agon.json("add-test", copy, candidate).get("error"):
            return f"ILLEGAL: {error}"
        shutil.rmtree(copy / "samples")

        def verdict(source: Path) -> str:
            return str(agon.json("submit", copy, source, "--no-diagnose").get("verdict"))

        got = verdict(copy / "solutions" / solution.file)
        if got not in (("TLE",) if is_slow else FAILURES):
            return f"NOT FAILING: it gets {got}"
        for other in other_accepted(copy)[:SECOND_OPINIONS]:
            if verdict(other) == "WA":
                return f"DISPUTED: the accepted {other.name} gives another answer"
    return None
