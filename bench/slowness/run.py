"""Measures whether Agon names the line where the time goes, in the solutions of labels.txt.

The answer is the first line that Agon points at. It is right if it is among the labelled lines.
"""

from __future__ import annotations

import argparse
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
# Fixed, so that importing need not time the packages' solutions.
TIME_LIMITS = {".py": "3s"}
USUAL_TIME_LIMIT = "1s"
NOT_SLOW = "not-slow.txt"


class Unmeasured(Exception):
    """There is no answer to rule on."""


@dataclass
class Label:
    package: str
    problem: str
    file: str
    lines: set[int]


@dataclass
class Result:
    outcome: str  # right, wrong or silent
    line: int | None
    added_seconds: float
    said: str


def read_labels() -> list[Label]:
    labels = []
    for row in (HERE / "labels.txt").read_text(encoding="utf-8").splitlines():
        if row and not row.startswith("#"):
            package, problem, file, ranges = row.split()
            ends = [[int(end) for end in one.split("-")] for one in ranges.split(",")]
            lines = {line for one in ends for line in range(one[0], one[-1] + 1)}
            labels.append(Label(package, problem, file, lines))
    return labels


def find_source(label: Label, folders: list[Path]) -> Path:
    pattern = f"**/{label.problem}/submissions/time_limit_exceeded/{label.file}"
    for folder in folders:
        package = folder if folder.name == label.package else folder / label.package
        for source in package.glob(pattern):
            return source
    raise Unmeasured("its package is in none of the folders")


def keep_only_the_slow_test(agon: list[str], problem: Path, source: Path) -> None:
    submit = [*agon, "submit", str(problem), str(source), "--json", "--no-diagnose"]
    report = json.loads(subprocess.run(submit, capture_output=True, check=False).stdout)
    if report.get("verdict") != "TLE":
        (problem / NOT_SLOW).write_text(f"it gets {report.get('verdict')}", encoding="utf-8")
        return
    slow = report["failure"]["test"]
    tests = sorted((problem / "tests").glob("*.in"))
    # A problem whose subtasks name their tests is left whole.
    has_subtasks = "[[subtask]]" in (problem / "problem.toml").read_text(encoding="utf-8")
    if not has_subtasks and slow in [test.stem for test in tests]:
        for test in tests:
            if test.stem != slow:
                test.unlink()
                test.with_suffix(".out").unlink(missing_ok=True)


def imported(agon: list[str], work: Path, label: Label, source: Path) -> Path:
    problem = work / f"{label.problem}-{source.suffix[1:]}"
    if not problem.exists():
        limit = TIME_LIMITS.get(source.suffix, USUAL_TIME_LIMIT)
        command = [*agon, "import", str(source.parents[2]), str(problem), "--time-limit", limit]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
        if done.returncode != 0:
            raise Unmeasured("import failed: " + " ".join(done.stderr.split()))
        keep_only_the_slow_test(agon, problem, source)
    if (problem / NOT_SLOW).exists():
        raise Unmeasured((problem / NOT_SLOW).read_text(encoding="utf-8"))
    return problem


def measure(agon: list[str], problem: Path, label: Label, source: Path) -> Result:
    """Agon prints the verdict before it looks for the cause, so one run gives both times."""
    command = [*agon, "submit", str(problem), source.name]
    judged_at, said = None, ""
    with subprocess.Popen(
        command, cwd=source.parent, stdout=subprocess.PIPE, encoding="utf-8"
    ) as process:
        for row in process.stdout or []:
            if judged_at is not None:
                said += row
            elif row.startswith("TLE "):
                judged_at = time.monotonic()
    if judged_at is None or process.returncode != 1:
        raise Unmeasured(f"no TLE, or an error: exit code {process.returncode}")
    added = time.monotonic() - judged_at
    place = re.search(rf"^{re.escape(source.name)}:(\d+):", said, re.MULTILINE)
    if not place:
        return Result("silent", None, added, said)
    line = int(place[1])
    return Result("right" if line in label.lines else "wrong", line, added, said)


def run_all(arguments: argparse.Namespace, work: Path) -> int:
    os.environ["AGON_HOME"] = str(work / "home")
    agon = [str(arguments.agon.resolve()), "--lang", "en"]
    # As on a machine that has been in use, bits/stdc++.h is then precompiled.
    subprocess.run([*agon, "doctor"], capture_output=True, check=False)
    results = []
    for label in read_labels():
        name = f"{label.problem}/{label.file}"
        if not any(text in name for text in arguments.only or [""]):
            continue
        try:
            source = find_source(label, arguments.packages).resolve()
            result = measure(agon, imported(agon, work, label, source), label, source)
        except Unmeasured as error:
            print(f"left out {name}: {error}", flush=True)
            continue
        results.append(result)
        where = f"line {result.line or '-':<4}"
        print(f"{result.outcome:<6} {where} {result.added_seconds:5.2f} s  {name}", flush=True)
        if arguments.verbose:
            print(result.said, flush=True)
    if not results:
        print("nothing was measured")
        return 1
    outcomes = [result.outcome for result in results]
    counts = ", ".join(f"{outcomes.count(one)} {one}" for one in ("right", "wrong", "silent"))
    added = [result.added_seconds for result in results]
    print(f"\nof {len(results)} slow solutions: {counts}")
    print(f"seconds added: median {statistics.median(added):.2f}, worst {max(added):.2f}")
    return 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("agon", type=Path, help="the agon binary")
    parser.add_argument("packages", type=Path, nargs="+", help="ICPC packages, or their folder")
    parser.add_argument("--work", type=Path, help="a folder that keeps the imports for next time")
    parser.add_argument("--only", nargs="+", metavar="TEXT", help="names that hold a TEXT")
    parser.add_argument("--verbose", action="store_true", help="print what Agon said")
    arguments = parser.parse_args()
    if not arguments.agon.is_file():
        parser.error(f"{arguments.agon} is not a file; give the path of the agon binary")
    with tempfile.TemporaryDirectory() as scratch:
        work = (arguments.work or Path(scratch)).resolve()
        work.mkdir(parents=True, exist_ok=True)
        return run_all(arguments, work)


if __name__ == "__main__":
    sys.exit(main())
