"""Submits each known-wrong solution, and checks its counterexample and its explanation.

Usage, from the top of a clone: explanations.py [PROBLEM...]

A counterexample counts as true if, as the only test of a copy of the problem, the validator accepts
it, the wrong solution fails it, and plain.cpp passes it.
"""

from __future__ import annotations

import shutil
import statistics
import sys
import tempfile
from pathlib import Path

import tomllib
from agon import Document, agon, chosen_problems


def refutation(problem: Path, wrong: Path, counterexample: Document) -> str | None:
    """Why it is no counterexample, if it is not."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch) / problem.name
        # Problems share programs with their neighbours.
        for neighbour in problem.parent.iterdir():
            if neighbour.name != problem.name:
                (Path(scratch) / neighbour.name).symlink_to(neighbour.resolve())
        shutil.copytree(problem, copy)
        candidate = Path(scratch) / "candidate.in"
        candidate.write_text(counterexample["input"])
        tests = Path(scratch) / "all.tests"
        agon("tests", copy, tests)
        if all(test.read_bytes() != candidate.read_bytes() for test in tests.rglob("*.in")):
            # This ends the script if the validator refuses the input.
            agon("add-test", copy, candidate)
        for sample in (copy / "samples").iterdir():
            sample.unlink()
        shutil.move(candidate, copy / "samples/1.in")
        if agon("test", copy, wrong, "--no-diagnose")["verdict"] == "AC":
            return "it passes its counterexample"
        if agon("test", copy, problem / "solutions/plain.cpp", "--no-diagnose")["verdict"] != "AC":
            return "plain.cpp fails its counterexample too"
    return None


def faults_of(problem: Path, wrong: Path, mistake: str, sizes: list[int]) -> list[str]:
    report = agon("submit", problem, wrong)
    named = [one for one in report.get("diagnosis", []) if one["kind"] == "known-mistake"]
    faults = []
    if not named:
        faults.append("no explanation")
    elif mistake not in named[0]["message"]:
        faults.append(f"another's explanation: {named[0]['message']}")
    counterexample = report.get("counterexample")
    # What shows a slow program to be slow is the large test itself.
    if report["verdict"] in ("TLE", "MLE"):
        return faults
    if not counterexample:
        return [*faults, "no counterexample"]
    sizes.append(len(counterexample["input"].split()))
    shown = counterexample["input"] if sizes[-1] <= 30 else f"{sizes[-1]} tokens"
    print(f"{problem.name}/{wrong.name}: {shown!r}", flush=True)
    return [*faults, *filter(None, [refutation(problem, wrong, counterexample)])]


def main() -> None:
    tried = faulty = 0
    sizes: list[int] = []
    for problem in chosen_problems():
        expected = tomllib.loads((problem / "solutions/expected.toml").read_text(encoding="utf-8"))
        for name, declared in expected.items():
            if "mistake" in declared:
                wrong = problem / "solutions" / name
                faults = faults_of(problem, wrong, declared["mistake"]["en"], sizes)
                for fault in faults:
                    print(f"FAULT {problem.name}/{name}: {fault}", flush=True)
                tried += 1
                faulty += bool(faults)
    print(f"{tried - faulty} of {tried} known-wrong solutions are explained")
    small = sum(size <= 30 for size in sizes)
    print(f"{small} of {len(sizes)} counterexamples have at most 30 tokens")
    print(f"their median is {statistics.median(sizes or [0])} tokens")
    sys.exit(bool(faulty))


if __name__ == "__main__":
    main()
