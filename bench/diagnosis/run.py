"""Measures diagnosis on the buggy solutions in bugs/, and checks what it claims.

Each is named PROBLEM--WHAT.EXT, opens with a `bug:` comment, and marks a crashing line with
`crashes here`. Whether a named mistake fits is left to the reader, who is shown both texts.
Exits with 1 if a counterexample is false, a crash line is wrong, or a file could not be measured.
"""

from __future__ import annotations

import argparse
import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
PROBLEMS = HERE.parents[1] / "problems"
FEW_NUMBERS = 12
FAILURES = ("WA", "RE")
NAMED_KINDS = ("known-mistake", "overflow")
# One small test cannot reach every bound, and need not.
COVERAGE_KINDS = ("bound-not-reached", "bound-not-checked")


class Unmeasured(Exception):
    """Agon gave no report to measure."""


@dataclass
class Agon:
    binary: Path
    home: Path

    def run(self, *arguments: str | Path) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [self.binary, *arguments, "--lang", "en"],
            env={**os.environ, "AGON_HOME": str(self.home)},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            check=False,
        )

    def submit(self, problem: Path, source: Path, *flags: str) -> tuple[dict[str, Any], float]:
        """Returns the report and the seconds it took, with no saved counterexample to help."""
        saved = self.home / "data" / "counterexamples"
        if saved.exists():
            shutil.rmtree(saved)
        start = time.monotonic()
        done = self.run("submit", problem, source, "--json", *flags)
        seconds = time.monotonic() - start
        if done.returncode not in (0, 1):
            raise Unmeasured(f"exit {done.returncode}: {one_line(done.stderr or done.stdout)}")
        return json.loads(done.stdout), seconds


@dataclass
class Result:
    verdict: str
    verdict_changed: bool
    added_seconds: float
    diagnosis: list[dict[str, Any]]
    numbers: int | None  # None when there is no counterexample
    refutation: str | None  # why the counterexample is false
    crash_line: str | None  # right, wrong or missing; None when the file marks no line

    def named(self) -> list[dict[str, Any]]:
        return [entry for entry in self.diagnosis if entry["kind"] in NAMED_KINDS]


def one_line(text: str) -> str:
    return " ".join(text.split())


def copy_with_one_test(problem: Path, text: str, root: Path) -> Path:
    """Copies a problem and the neighbours it refers to, with `text` as its only test."""
    settings = (problem / "problem.toml").read_text(encoding="utf-8")
    for name in {problem.name, *re.findall(r"\.\./([\w-]+)/", settings)}:
        shutil.copytree(problem.parent / name, root / name)
    copy = root / problem.name
    for folder in ("samples", "tests", "solutions"):
        shutil.rmtree(copy / folder, ignore_errors=True)
    # Statements and pins describe the tests that are gone.
    for stale in [*copy.glob("*.md"), *copy.glob("hashes.toml")]:
        stale.unlink()
    (copy / "solutions").mkdir()
    shutil.copy(next(problem.glob("solutions/reference.*")), copy / "solutions")
    without_subtasks = settings.partition("[[subtask]]")[0]
    (copy / "problem.toml").write_text(without_subtasks, encoding="utf-8")
    (copy / "tests").mkdir()
    (copy / "tests" / "1.in").write_bytes(text.encode())
    return copy


def verify(agon: Agon, problem: Path) -> list[str]:
    """The faults of a one-test problem, such as an invalid input or a failing reference."""
    done = agon.run("verify", problem, "--json")
    if done.returncode not in (0, 1):
        raise Unmeasured(f"verify exit {done.returncode}: {one_line(done.stderr or done.stdout)}")
    report = json.loads(done.stdout)
    if report["errors"]:
        raise Unmeasured(f"verify: {report['errors']}")
    [checked] = report["problems"]
    faults = [f["message"] for f in checked["findings"] if f["kind"] not in COVERAGE_KINDS]
    if not faults and [solution["verdict"] for solution in checked["solutions"]] != ["AC"]:
        faults.append("the reference is not accepted")
    return faults


def refute(agon: Agon, problem: Path, source: Path, text: str) -> str | None:
    """Says why `text` is no counterexample to `source`, or None if it is one."""
    with tempfile.TemporaryDirectory() as root:
        copy = copy_with_one_test(problem, text, Path(root))
        # `submit` need not run the validator; `verify` does, and judges the reference too.
        faults = verify(agon, copy)
        if faults:
            return one_line("; ".join(faults))
        verdict = agon.submit(copy, source, "--no-diagnose")[0]["verdict"]
    return None if verdict in FAILURES else f"the buggy file gets {verdict} on it"


def check_crash_line(source: Path, diagnosis: list[dict[str, Any]]) -> str | None:
    lines = source.read_text(encoding="utf-8").splitlines()
    marked = {number for number, line in enumerate(lines, 1) if line.endswith("crashes here")}
    if not marked:
        return None
    reported = {entry["line"] for entry in diagnosis if entry.get("line") is not None}
    if not reported:
        return "missing"
    return "right" if reported <= marked else "wrong"


def measure(agon: Agon, source: Path) -> Result:
    problem = PROBLEMS / source.name.partition("--")[0]
    # Timing the first run would subtract compiling and generating from the time of diagnosis.
    agon.submit(problem, source, "--no-diagnose")
    plain, plain_seconds = agon.submit(problem, source, "--no-diagnose")
    report, seconds = agon.submit(problem, source)
    diagnosis = report.get("diagnosis") or []
    text = (report.get("counterexample") or {}).get("input")
    return Result(
        verdict=plain["verdict"],
        verdict_changed=report["verdict"] != plain["verdict"],
        added_seconds=seconds - plain_seconds,
        diagnosis=diagnosis,
        numbers=None if text is None else len(re.findall(r"\d+", text)),
        refutation=None if text is None else refute(agon, problem, source, text),
        crash_line=check_crash_line(source, diagnosis),
    )


def describe(source: Path, result: Result) -> str:
    numbers = "-" if result.numbers is None else result.numbers
    kinds = ",".join(entry["kind"] for entry in result.diagnosis) or "-"
    parts = [
        f"{source.name:<36} {result.verdict:<3} {numbers:>4} numbers "
        f"{result.added_seconds:+6.2f} s  {kinds}"
    ]
    if result.verdict_changed:
        parts.append("VERDICT CHANGED")
    if result.refutation:
        parts.append(f"FALSE COUNTEREXAMPLE: {result.refutation}")
    if result.crash_line:
        parts.append(f"crash line {result.crash_line}")
    if result.named():
        parts += [f"said: {one_line(entry['message'])}" for entry in result.named()]
        parts.append(source.read_text(encoding="utf-8").splitlines()[0].lstrip("/# "))
    return " | ".join(parts)


def print_totals(results: list[Result], unmeasured: int) -> None:
    failing = [result for result in results if result.verdict in FAILURES]
    sizes = [r.numbers for r in failing if r.numbers is not None and r.refutation is None]
    small = sum(size <= FEW_NUMBERS for size in sizes)
    share = f" ({small / len(failing):.0%})" if failing else ""
    lines = [result.crash_line for result in results]
    print(f"\nfiles: {len(results)} measured, {unmeasured} not")
    print(f"wrong answer or crash: {len(failing)}")
    print(f"true counterexamples: {len(sizes)}")
    print(f"  of at most {FEW_NUMBERS} numbers: {small}{share}")
    print(f"false counterexamples: {sum(r.refutation is not None for r in results)}")
    print("crash lines:", ", ".join(f"{lines.count(s)} {s}" for s in ("right", "wrong", "missing")))
    print(f"files given a named mistake: {sum(bool(r.named()) for r in results)}")
    print(f"verdicts changed: {sum(r.verdict_changed for r in results)}")
    if failing:
        added = [result.added_seconds for result in failing]
        print(f"seconds added: median {statistics.median(added):.2f}, most {max(added):.2f}")


def run_all(agon: Agon, sources: list[Path]) -> int:
    results = []
    for source in sources:
        try:
            results.append(measure(agon, source))
            print(describe(source, results[-1]), flush=True)
        except Unmeasured as error:
            print(f"{source.name:<36} NOT MEASURED: {error}", flush=True)
    unmeasured = len(sources) - len(results)
    print_totals(results, unmeasured)
    wrong = any(r.refutation or r.verdict_changed or r.crash_line == "wrong" for r in results)
    return 1 if wrong or unmeasured else 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("agon", type=Path, help="the agon binary")
    parser.add_argument(
        "home",
        type=Path,
        nargs="?",
        help="an AGON_HOME to reuse; its saved counterexamples are deleted",
    )
    parser.add_argument("--only", nargs="+", metavar="TEXT", help="files whose name holds a TEXT")
    arguments = parser.parse_args()
    if not arguments.agon.is_file():
        parser.error(f"{arguments.agon} is not a file; give the path of the agon binary")
    sources = [
        source
        for source in sorted((HERE / "bugs").glob("*--*"))
        if any(text in source.name for text in arguments.only or [""])
    ]
    if not sources:
        parser.error("no file in bugs/ matches")
    with tempfile.TemporaryDirectory() as scratch:
        home = arguments.home or Path(scratch)
        return run_all(Agon(arguments.agon.resolve(), home.resolve()), sources)


if __name__ == "__main__":
    sys.exit(main())
