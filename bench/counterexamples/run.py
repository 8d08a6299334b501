"""Measures the counterexamples that Agon finds for the wrong solutions in ICPC packages.

Each solution that fails a large test is submitted with its small failing tests withheld, and again
to the problem as it is.
Exits with 1 if a counterexample is illegal or does not fail. It needs `pip install checktestdata`.
"""

from __future__ import annotations

import argparse
import importlib.util
import json
import statistics
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from pathlib import Path

import corpus
import referee
from agon import Agon, Times
from corpus import Solution

SMALL = 30
MODES = ("whole", "withheld")


@dataclass
class Result:
    name: str
    mode: str
    has_validator: bool
    text: str | None
    is_smallest: bool
    times: Times
    kinds: list[str]
    refutation: str | None = None

    def tokens(self) -> int | None:
        return None if self.text is None else corpus.tokens(self.text)

    def is_small(self) -> bool:
        size = self.tokens()
        return size is not None and size <= SMALL and not self.refutation

    def describe(self) -> str:
        size = f"{self.tokens() or 0:>7} tokens{'' if self.is_smallest else '+'}"
        notes = [*self.kinds, self.refutation or "", "" if self.has_validator else "no validator"]
        times = f"{self.times.first:5.1f} s {self.times.whole:5.1f} s"
        return f"{self.mode:<8} {size:<15} {times}  {self.name}  {' '.join(notes)}"


def measure(agon: Agon, work: Path, solution: Solution, mode: str, is_cold: bool) -> Result:
    problem = work / "problems" / solution.problem
    with tempfile.TemporaryDirectory(dir=work) as scratch:
        copy = Path(scratch) / solution.problem
        corpus.linked_copy(problem, copy)
        if mode == "withheld":
            corpus.withhold_small_failures(solution, copy)
        source = Path(scratch) / solution.file
        # A student's source is new, so none of its builds is in the cache.
        comment = f"\n{'#' if source.suffix == '.py' else '//'} {scratch}\n" if is_cold else ""
        source.write_bytes((problem / "solutions" / solution.file).read_bytes() + comment.encode())
        report, times = agon.diagnose(copy, source)
    found = report.get("counterexample", {})
    kinds = [entry["kind"] for entry in report.get("diagnosis", [])]
    has_validator = bool(referee.validators(problem))
    is_smallest = found.get("smallest", False)
    return Result(solution.name, mode, has_validator, found.get("input"), is_smallest, times, kinds)


def print_totals(results: list[Result], solutions: dict[str, Solution]) -> None:
    checked = [result for result in results if result.has_validator]
    problems = {solutions[result.name].problem for result in results}
    small = sum(result.is_small() for result in checked)
    print(f"\n{results[0].mode}: {len(results)} solutions to {len(problems)} problems")
    print(f"  with a validator: {len(checked)}")
    print(f"  of those, at most {SMALL} tokens: {small} ({small / max(len(checked), 1):.0%})")
    large = [solutions[result.name] for result in checked if not result.is_small()]
    has_small_test = sum(min(solution.failing.values()) <= SMALL for solution in large)
    print(
        f"  larger: {len(large)}, of which {has_small_test} fail one of the package's small tests"
    )
    print(f"  refuted: {sum(bool(result.refutation) for result in results)}")
    for what in ("first", "whole"):
        seconds = [getattr(result.times, what) for result in results]
        print(f"  {what} explanation: median {statistics.median(seconds):.1f} s", end=", ")
        print(f"worst {max(seconds):.1f} s")


def print_differences(results: list[Result], earlier_file: Path) -> None:
    earlier = {(r["name"], r["mode"]): r["text"] for r in json.loads(earlier_file.read_text())}
    both = [result for result in results if (result.name, result.mode) in earlier]
    differing = [result for result in both if result.text != earlier[result.name, result.mode]]
    print(f"\nthe same input as in {earlier_file}: {len(both) - len(differing)} of {len(both)}")
    for result in differing:
        print(f"  was {corpus.tokens(earlier[result.name, result.mode] or '')}:", result.describe())


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("agon", type=Path, help="the agon binary")
    parser.add_argument("work", type=Path, help="a folder for the imported problems; it is reused")
    parser.add_argument("packages", type=Path, nargs="+", help="folders of ICPC packages")
    parser.add_argument("--mode", choices=MODES, help="only this one of the two runs")
    parser.add_argument("--only", nargs="+", metavar="TEXT", help="solutions whose name has a TEXT")
    parser.add_argument("--at-once", type=int, default=1, help="submissions at once, for load")
    parser.add_argument("--warm", action="store_true", help="let the cache give earlier builds")
    parser.add_argument("--unchecked", action="store_true", help="do not check what is found")
    parser.add_argument("--save", type=Path, help="a file for the results")
    parser.add_argument("--compare", type=Path, help="an earlier run's results")
    arguments = parser.parse_args()
    if not arguments.unchecked and not importlib.util.find_spec("checktestdata"):
        parser.error("run `pip install checktestdata` first")
    return arguments


def main() -> int:
    arguments = parse_arguments()
    work = arguments.work.resolve()
    agon = Agon(arguments.agon.resolve(), work / "cache")
    # As on a machine that has been in use, bits/stdc++.h is then precompiled.
    agon.json("doctor")
    solutions = {
        solution.name: solution
        for solution in corpus.prepare(agon, arguments.packages, work)
        if any(text in solution.name for text in arguments.only or [""])
    }
    chosen = [one for one in solutions.values() if one.has_large_failure()]
    runs = [(one, "withheld") for one in chosen]
    runs += [(one, "whole") for one in chosen if one.first_verdict in corpus.FAILURES]
    runs = [(solution, mode) for solution, mode in runs if arguments.mode in (None, mode)]

    def run(solution: Solution, mode: str) -> Result:
        result = measure(agon, work, solution, mode, not arguments.warm)
        if result.text is not None and not arguments.unchecked:
            problem = work / "problems" / solution.problem
            is_slow = "never-ends" in result.kinds
            result.refutation = referee.refute(agon, problem, solution, result.text, is_slow)
        print(result.describe(), flush=True)
        return result

    with ThreadPoolExecutor(arguments.at_once) as pool:
        results = list(pool.map(lambda pair: run(*pair), runs))
    for mode in MODES:
        if of_mode := [result for result in results if result.mode == mode]:
            print_totals(of_mode, solutions)
    if arguments.save:
        arguments.save.write_text(json.dumps([asdict(result) for result in results]))
    if arguments.compare:
        print_differences(results, arguments.compare)
    return int(any(result.refutation for result in results))


if __name__ == "__main__":
    sys.exit(main())
