"""Sets Agon's measurements of time and memory against what programs see of themselves."""

from __future__ import annotations

import argparse
import re
import shutil
import statistics
import sys
from dataclasses import dataclass
from pathlib import Path

import harness
from agon import Agon
from processes import Failure, redirected
from report import Report
from workspace import PROGRAMS, Problem, Workspace, settle

SELF_REPORT = PROGRAMS / "self_report.c"


@dataclass(frozen=True)
class Sizes:
    repeats: int
    cpu_ms: tuple[int, ...]
    memory_mib: tuple[int, ...]
    input_mb: int
    limits_ms: tuple[int, ...]
    output_mib: int


FULL = Sizes(10, (1, 10, 100, 1000), (0, 16, 200), 200, (100, 500), 1024)
QUICK = Sizes(2, (1, 10), (0, 16), 1, (50,), 1)


def own_figure(text: str, name: str) -> int:
    found = re.search(rf"{name}=(\d+)", text)
    if not found:
        raise Failure(f"expected the program's own {name}, not {text!r}")
    return int(found[1])


def self_reporting(space: Workspace, inputs: list[str]) -> Problem:
    """A problem in which each test's message is what the program printed."""
    problem = space.problem(((given, "\n") for given in inputs), memory_limit="512MiB")
    shutil.copy(PROGRAMS / "relay_checker.c", problem.folder / "checker.c")
    return problem


def report_errors(report: Report, name: str, errors: list[float], most: float, unit: str) -> None:
    worst = max(errors, key=abs)
    goal = f"within {most:.3g} {unit} (median {statistics.median(errors):+.2f})"
    report.target(name, f"{worst:+.2f} {unit}", goal, abs(worst) <= most)


def cpu_time(space: Workspace, levels: list[Agon], report: Report, sizes: Sizes) -> None:
    report.heading(f"CPU time less the program's own clock, worst of {sizes.repeats}")
    for busy in sizes.cpu_ms:
        problem = self_reporting(space, [f"{busy} 0 {n}\n" for n in range(sizes.repeats)])
        for agon in levels:
            tests = agon.accept(problem, SELF_REPORT).report["tests"]
            errors = [t["cpu_ms"] - own_figure(t["message"], "cpu_us") / 1000 for t in tests]
            report_errors(report, f"{agon.level}: {busy} ms", errors, max(2, busy * 0.02), "ms")


def unconfined_peak_kib(space: Workspace, given: Path) -> int:
    output = space.folder("unconfined") / "output"
    redirected([space.build(SELF_REPORT)], given, output)
    return own_figure(output.read_text(), "peak_kib")


def peak_memory(space: Workspace, levels: list[Agon], report: Report, sizes: Sizes) -> None:
    report.heading(f"Peak memory less the program's own VmHWM, worst of {sizes.repeats}")
    padding = ("7" * 99 + "\n") * (sizes.input_mb * 10_000)
    hidden = False
    for input_name, rest in (("small", ""), (f"{sizes.input_mb} MB", padding)):
        for used in sizes.memory_mib:
            problem = self_reporting(space, [f"0 {used}\n{rest}"])
            outside = unconfined_peak_kib(space, problem.inputs[0])
            for agon in levels:
                errors = []
                for _ in range(sizes.repeats):
                    (test,) = agon.accept(problem, SELF_REPORT).report["tests"]
                    inside = own_figure(test["message"], "peak_kib")
                    hidden |= inside == 0
                    errors.append((test["memory_kib"] - (inside or outside)) / 1024)
                name = f"{agon.level}: {used} MiB, {input_name} input"
                report_errors(report, name, errors, max(2, outside / 1024 * 0.02), "MiB")
            shutil.rmtree(problem.folder)
    if hidden:
        report.note("Where the sandbox hides /proc, VmHWM is from the same source, run unconfined.")


def overshoot(space: Workspace, levels: list[Agon], report: Report, sizes: Sizes) -> None:
    report.heading(f"How far past its limit a spinner runs, worst of {sizes.repeats}")
    problem = space.problem((f"spin {n}\n", f"{n}\n") for n in range(sizes.repeats))
    for limit in sizes.limits_ms:
        for agon in levels:
            options = ("--all", "--time-limit", f"{limit}ms")
            tests = agon.submit(problem, PROGRAMS / "behave.c", *options).report["tests"]
            if any(test["verdict"] != "TLE" for test in tests):
                raise Failure(f"{agon.name} gave a spinner something other than TLE: {tests}")
            for clock in ("cpu", "wall"):
                errors = [test[f"{clock}_ms"] - limit for test in tests]
                report_errors(report, f"{agon.level}: {limit} ms, {clock} time", errors, 20, "ms")


def judge_memory(space: Workspace, levels: list[Agon], report: Report, sizes: Sizes) -> None:
    report.heading(f"The judge's peak memory while it compares {sizes.output_mib} MiB of output")
    source, lines = PROGRAMS / "numbers.c", (sizes.output_mib << 20) // 10 + 1
    problem = space.solved([f"{lines} 1\n"], source, output_limit="2GiB")
    settle()
    for name, solution in (("identical", source), ("spaces at line ends", space.spaced_numbers())):
        # Built beforehand, or the peak would be the compiler's.
        levels[0].accept(space.solved(["1 1\n"], source), solution)
        for agon in levels:
            _, peak = agon.seconds_and_peak_mib(space, problem, solution)
            report.at_most(f"{agon.level}: {name}", peak, 64, " MiB")


def measure(
    given: argparse.Namespace, space: Workspace, levels: list[Agon], report: Report
) -> None:
    for part in (cpu_time, peak_memory, overshoot, judge_memory):
        part(space, levels, report, QUICK if given.quick else FULL)


if __name__ == "__main__":
    sys.exit(harness.main(harness.parser(__doc__), measure))
