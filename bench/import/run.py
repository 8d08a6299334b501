"""Imports and verifies folders of packages, and counts the solutions that get their labels.

Usage: python3 bench/import/run.py AGON SOURCE... [--keep DIR] [-j N]

Each SOURCE is one row. Refusals and disagreements are printed as they come, before the table.
"""

import argparse
import json
import os
import subprocess
import tempfile
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Any

COLUMNS = ["source", "packages", "imported", "sound", "labelled", "supported", "agreeing"]


@dataclass
class Counts:
    packages: int = 0
    imported: int = 0
    sound: int = 0
    labelled: int = 0
    supported: int = 0
    agreeing: int = 0


@dataclass
class Agon:
    binary: Path
    work: Path
    jobs: int

    def run(self, *args: str) -> dict[str, Any]:
        done = subprocess.run(
            [self.binary, *args, "--json", "--lang", "en", "--jobs", str(self.jobs)],
            env={"AGON_HOME": str(self.work / "home"), **os.environ},
            capture_output=True,
            check=False,
        )
        document: dict[str, Any] = json.loads(done.stdout)
        return document


def verify(agon: Agon, problem: dict[str, Any], counts: Counts) -> None:
    counts.imported += 1
    counts.labelled += problem["solutions"] + len(problem["solutions_left_out"])
    counts.supported += problem["solutions"]
    report = agon.run("verify", problem["path"])
    Path(problem["path"] + ".json").write_text(json.dumps(report))
    if "error" in report:
        print(f"not verified: {problem['source']}: {report['error']}", flush=True)
    for verified in report.get("problems", []):
        counts.sound += verified["sound"]
        counts.agreeing += sum(solution["as_declared"] for solution in verified["solutions"])
        for finding in verified["findings"]:
            cause = finding["message"].splitlines()[0]
            print(f"fault: {finding['file']} ({problem['time_ms']:g} ms): {cause}", flush=True)


def count(agon: Agon, source: Path, folder: Path) -> Counts:
    report = agon.run("import", str(source), str(folder), "--keep-going")
    problems = report.get("problems", [])
    refusals = report["errors"] if "errors" in report else [report["error"]]
    for refusal in refusals:
        print(f"refused: {refusal}", flush=True)
    counts = Counts(packages=len(problems) + len(refusals))
    for problem in problems:
        verify(agon, problem, counts)
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("agon", type=Path)
    parser.add_argument("sources", type=Path, nargs="+")
    parser.add_argument("--keep", type=Path, help="a new folder for the problems and reports")
    parser.add_argument("-j", "--jobs", type=int, default=1)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        agon = Agon(args.agon.resolve(), (args.keep or Path(scratch)).resolve(), args.jobs)
        rows = [
            (str(source), *astuple(count(agon, source, agon.work / f"{number}-{source.stem}")))
            for number, source in enumerate(args.sources, 1)
        ]
    total = ("all", *(sum(column) for column in list(zip(*rows, strict=True))[1:]))
    print()
    for row in [COLUMNS, ["---"] * len(COLUMNS), *rows, total]:
        print("| " + " | ".join(map(str, row)) + " |")


if __name__ == "__main__":
    main()
