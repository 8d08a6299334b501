"""What a coach waits for: a whole problem proved sound, from nothing and then once more."""

from __future__ import annotations

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from agon import Agon
from coaching import SOLUTIONS, Package
from peers import Peer, Setter
from processes import Failure, medians
from workspace import settle

from bench import Bench


def verify(agon: Agon, package: Package, folder: Path) -> float:
    answer = agon.call("verify", folder, "-j2")
    problem = answer.report["problems"][0] if answer.report.get("sound") else {}
    verdicts = [solution["verdict"] for solution in problem.get("solutions", ())]
    if verdicts != ["AC"] * len(package.solutions) or problem["tests"] != len(package.calls):
        raise Failure(f"{agon.name} did not verify the problem: {str(answer.report)[:1000]}")
    return answer.seconds


def with_testlib(bench: Bench) -> None:
    if header := os.environ.get("AGON_TESTLIB"):
        cold_and_unchanged(bench, Path(header))
    else:
        bench.report.note("coach with testlib: left out, since AGON_TESTLIB names no testlib.h")


def cold_and_unchanged(bench: Bench, testlib: Path | None = None) -> None:
    space, report, sizes = bench.space, bench.report, bench.sizes
    report.heading(
        f"coach{' with testlib' if testlib else ''}, cold: "
        f"generate and validate {sizes.coach_tests} tests, run {len(SOLUTIONS)} solutions, two jobs"
    )
    tests = range(1, sizes.coach_tests + 1)
    calls = [f"{sizes.coach_numbers * n // len(tests)} {n}" for n in tests]
    package = Package(SOLUTIONS, calls, testlib)
    folder = package.for_agon(space)
    settle()
    trials = {
        agon.name: partial(verify, replace(agon, home=space.folder("home")), package, folder)
        for agon in bench.levels
    }
    times = medians(trials, 1)
    report.times(times)
    warm: dict[str, Callable[[], float]] = {}

    def cold(peer: Peer) -> float | None:
        if not isinstance(peer, Setter):
            return None
        trial = peer.verifying(package)
        seconds = trial()
        if peer.keeps_builds:
            warm[peer.name] = trial
        return seconds

    def unchanged(peer: Peer) -> float | None:
        if not (isinstance(peer, Setter) and peer.keeps_builds):
            return None
        if peer.name not in warm:
            raise Failure("its cold run failed")
        return warm[peer.name]()

    peers = bench.time_peers(cold)
    for agon in bench.levels:
        report.lead(agon.level, times[agon.name], peers, least=2)

    report.heading("coach, nothing changed")
    times = medians(trials, bench.short_repeats)
    report.times(times)
    peers = bench.time_peers(unchanged)
    for agon in bench.levels:
        report.at_most(f"{agon.level}: time", times[agon.name] * 1000, 100, " ms")
        report.lead(agon.level, times[agon.name], peers)
