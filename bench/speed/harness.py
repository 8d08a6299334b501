"""What the three scripts share: their options, their folder and their exit status."""

from __future__ import annotations

import argparse
import os
import platform
import re
import signal
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from agon import LEVELS, Agon, usable_levels
from processes import Failure, execute
from report import Report
from workspace import Workspace

Measure = Callable[[argparse.Namespace, Workspace, list[Agon], Report], None]


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number from 1 up, not {text!r}")
    return int(text)


def parser(description: str | None) -> argparse.ArgumentParser:
    options = argparse.ArgumentParser(
        description=description,
        epilog="Works in TMPDIR. Exits with 0 if every target holds, 1 if one is missed, and 2 if "
        "Agon could not be measured at both sandbox levels.",
    )
    options.add_argument(
        "--agon", required=True, type=Path, metavar="BINARY", help="a release build of agon"
    )
    options.add_argument(
        "--quick", action="store_true", help="tiny sizes, to try the script and not the judge"
    )
    return options


def describe_machine() -> None:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    print(f"{len(os.sched_getaffinity(0))} cores of {model[1] if model else platform.machine()}")
    print(f"Linux {platform.release()}, load {os.getloadavg()[0]:.2f}")
    print(execute(["g++", "--version"]).output.splitlines()[0])


def main(options: argparse.ArgumentParser, measure: Measure) -> int:
    arguments = options.parse_args()
    report, start = Report(), time.monotonic()
    # Cleans up after `timeout` as after Ctrl-C.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        describe_machine()
        if arguments.quick:
            print("Quick mode: these figures say nothing about the targets.")
        with tempfile.TemporaryDirectory(prefix="agon-bench-") as root:
            space = Workspace(Path(root).resolve())
            levels = usable_levels(arguments.agon.resolve(), space)
            measure(arguments, space, levels, report)
    except (Failure, OSError) as failure:
        print(f"error: {failure}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    seconds = time.monotonic() - start
    report.heading(f"Targets held: {report.held}, missed: {report.missed}. Took {seconds:.0f} s.")
    return 2 if len(levels) < len(LEVELS) else int(report.missed > 0)
