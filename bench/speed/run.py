"""Times Agon beside the floor and other judges, and says whether each speed target holds."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

import harness
import peers
import workloads
from agon import Agon
from processes import Failure
from report import Report
from workspace import PROGRAMS, REPOSITORY, Workspace

from bench import FULL, QUICK, Bench


def workload_names(text: str) -> list[str]:
    names = text.split(",")
    for name in names:
        if name not in workloads.ALL:
            raise argparse.ArgumentTypeError(f"{name!r} is not one of {', '.join(workloads.ALL)}")
    return names


def installed_peers(environments: Path, space: Workspace, report: Report) -> list[peers.Peer]:
    report.heading("peers, each timed once")
    installed = []
    for kind in peers.ALL:
        peer = kind(environments, space)
        try:
            version = peer.install()
            if version != peer.version:
                raise Failure(f"{peer.venv} has {version}; delete it to get {peer.version}")
            # What a peer does only on its first run is not held against it.
            peer.judging(space.sums(1), PROGRAMS / "add.c")()
            report.figure(peer.name, version)
            installed.append(peer)
        except Failure as failure:
            report.note(f"{peer.name}: cannot run: {failure}")
    return installed


def measure(
    given: argparse.Namespace, space: Workspace, levels: list[Agon], report: Report
) -> None:
    others = [] if given.no_peers else installed_peers(given.peers.absolute(), space, report)
    repeats = given.repeats or (1 if given.quick else 3)
    bench = Bench(space, levels, others, report, QUICK if given.quick else FULL, repeats)
    failed = []
    for name in given.only:
        try:
            workloads.ALL[name](bench)
        except Failure as failure:
            report.note(f"failed: {failure}")
            failed.append(name)
    if failed:
        raise Failure(f"could not measure {', '.join(failed)}")


def parser() -> argparse.ArgumentParser:
    options = harness.parser(__doc__)
    options.add_argument(
        "--peers",
        type=Path,
        default=REPOSITORY / "target/peers",
        metavar="DIR",
        help="a virtual environment for each peer, made if missing (default: target/peers)",
    )
    options.add_argument("--no-peers", action="store_true", help="run Agon and the floors alone")
    options.add_argument(
        "--only",
        type=workload_names,
        default=list(workloads.ALL),
        metavar="WORKLOAD,...",
        help=f"any of {', '.join(workloads.ALL)}",
    )
    options.add_argument(
        "--repeats",
        type=harness.positive,
        metavar="N",
        help="runs behind each median, tripled for the shortest workloads (default: 3); "
        "peers, the cold coach and `many` run once",
    )
    return options


if __name__ == "__main__":
    sys.exit(harness.main(parser(), measure))
