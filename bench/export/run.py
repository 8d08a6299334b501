#!/usr/bin/env python3
"""Exports the bundled problems as ICPC packages, and proves each in two ways.

1. `verifyproblem`, of PyPI's problemtools, must find no error in the legacy package.
2. Imported again, each version must give every solution the verdict and the score that it had.

verifyproblem needs pypy3, rustc, lualatex, dvisvgm and tidy.
"""

from __future__ import annotations

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

PROBLEMS = Path(__file__).resolve().parents[2] / "problems"
FORMATS = ["icpc", "icpc-2025-09"]


class Agon:
    def __init__(self, binary: Path, home: Path) -> None:
        self.binary = binary.resolve()
        self.environment = {**os.environ, "AGON_HOME": str(home)}

    def __call__(self, *args: str | Path) -> dict[str, Any]:
        command = [self.binary, *args, "--json", "--lang", "en"]
        ran = subprocess.run(command, env=self.environment, capture_output=True, text=True)
        if ran.returncode > 1:
            raise RuntimeError(f"agon {args[0]}: {ran.stderr.strip()}")
        report: dict[str, Any] = json.loads(ran.stdout)
        return report

    def results(self, problem: Path, solutions: list[Path]) -> dict[str, tuple[str, float]]:
        reports = {path.name: self("submit", problem, path, "--no-diagnose") for path in solutions}
        return {name: (report["verdict"], report["score"]) for name, report in reports.items()}


def verifyproblem(program: str, package: Path) -> list[str]:
    """Its errors. The whole log is kept beside the package."""
    seconds = (package / ".timelimit").read_text().strip()
    command = [program, str(package), "--fixed_timelim", seconds]
    ran = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    package.with_suffix(".log").write_text(ran.stdout)
    if ran.returncode == 0 and re.search(r"tested: 0 errors", ran.stdout):
        return []
    lines = ran.stdout.splitlines()
    return [line for line in lines if "ERROR" in line] or lines[-3:]


def faults_of(name: str, agon: Agon, work: Path, options: argparse.Namespace) -> list[str]:
    solutions = sorted((PROBLEMS / name / "solutions").glob("*"))
    solutions = [path for path in solutions if path.suffix != ".toml"]
    before = {} if options.only == "verifyproblem" else agon.results(PROBLEMS / name, solutions)
    faults = []
    for version in FORMATS:
        package = work / version / name.replace("-", "")
        agon("export", PROBLEMS / name, package, "--format", version)
        if version == "icpc" and options.only != "round-trip":
            faults += verifyproblem(options.verifyproblem, package)
        if before:
            back = work / f"{version}-back" / name
            agon("import", package, back)
            for solution, result in agon.results(back, solutions).items():
                if result != before[solution]:
                    faults.append(f"{version}: {solution} had {before[solution]}, and has {result}")
    print(f"{name}: {len(solutions)} solutions, {len(faults)} faults", flush=True)
    return faults


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("agon", type=Path, help="the binary")
    parser.add_argument("problems", nargs="*", help="ids; by default, every bundled problem")
    parser.add_argument("--verifyproblem", default="verifyproblem", help="its path")
    parser.add_argument("--only", choices=["verifyproblem", "round-trip"])
    parser.add_argument("--keep", type=Path, help="a new folder for the packages and the logs")
    options = parser.parse_args()
    names = options.problems or sorted(path.parent.name for path in PROBLEMS.glob("*/problem.toml"))
    sound = 0
    with tempfile.TemporaryDirectory() as temporary:
        work = (options.keep or Path(temporary)).resolve()
        agon = Agon(options.agon, work / "home")
        for name in names:
            try:
                faults = faults_of(name, agon, work, options)
            except RuntimeError as error:
                faults = [f"{name}: {error}"]
            print("".join(f"  {fault}\n" for fault in faults), end="", flush=True)
            sound += not faults
    print(f"{sound} of {len(names)} problems have no fault")
    return int(sound < len(names))


if __name__ == "__main__":
    sys.exit(main())
