"""What a student waits for after each submission."""

from __future__ import annotations

import fcntl
import itertools
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import coaching
import floors
from agon import Agon
from peers import Peer
from processes import Failure, medians
from workspace import PROGRAMS, Problem, settle

from bench import Bench

ADD = PROGRAMS / "add.c"
PROLOGUE = '#pragma GCC optimize("O3,unroll-loops")\n#define _USE_MATH_DEFINES\n'


def tiny_tests(bench: Bench) -> None:
    space, report, count = bench.space, bench.report, bench.sizes.tiny_tests
    report.heading(f"tiny: the cost of one more test ({count} tests less 1, one job)")
    many, one = space.sums(count), space.sums(1)
    settle()

    def per_test(judge: Callable[[Problem, Path], float]) -> float:
        alone = judge(one, ADD)
        return (judge(many, ADD) - alone) / (count - 1)

    judges: dict[str, Callable[[Problem, Path], float]] = {
        "floor, spawned from Python": partial(floors.spawn_from_python, space),
        "floor, spawned from C": partial(floors.spawn_from_c, space),
        **{agon.name: agon.seconds for agon in bench.levels},
    }
    trials = {name: partial(per_test, judge) for name, judge in judges.items()}
    medians(trials, 1)  # Fills the caches.
    times = medians(trials, bench.short_repeats)
    report.times(times)

    def peer_per_test(peer: Peer) -> float:
        if peer.keeps_builds:
            # Both runs must compile, or neither.
            peer.judging(one, ADD)()
        return per_test(lambda problem, source: peer.judging(problem, source)())

    peers = bench.time_peers(peer_per_test)
    for agon in bench.levels:
        for parent in ("Python", "C"):
            floor = times[f"floor, spawned from {parent}"]
            report.ratio(f"{agon.level}: over the {parent} floor", times[agon.name], floor, most=2)
        report.lead(agon.level, times[agon.name], peers, least=6)


def edit_to_verdict(bench: Bench) -> None:
    space, report, count = bench.space, bench.report, bench.sizes.edit_tests
    report.heading(f"edit: from a changed C++ source with bits/stdc++.h to {count} verdicts")
    lists = (f"3\n{number} 2 1\n" for number in range(1, count + 1))
    problem = space.problem((given, coaching.answer(given)) for given in lists)
    if not bench.levels[0].call("doctor").report.get("precompiled_header"):
        raise Failure("`agon doctor` built no precompiled header")
    precompiled = floors.precompile_header(space)
    settle()
    edits = itertools.count()

    def edited() -> Path:
        return space.variant(coaching.SOLUTIONS[0], after=f"int edit = {next(edits)};\n")

    def judge_edit(agon: Agon) -> float:
        return agon.seconds(problem, edited())

    plain, floor = "g++ alone", "floor, g++ alone with a precompiled header"
    times = medians(
        {
            plain: lambda: floors.compile_only(space, edited()),
            floor: lambda: floors.compile_only(space, edited(), precompiled),
            **{agon.name: partial(judge_edit, agon) for agon in bench.levels},
        },
        bench.repeats,
    )
    report.times(times)
    peers = bench.time_peers(lambda peer: peer.judging(problem, edited())())
    for agon in bench.levels:
        report.ratio(f"{agon.level}: faster than g++", times[plain], times[agon.name], least=3)
        report.ratio(f"{agon.level}: over the floor", times[agon.name], times[floor])
        report.lead(agon.level, times[agon.name], peers)


def edit_with_prologue(bench: Bench) -> None:
    space, report, count = bench.space, bench.report, bench.sizes.edit_tests
    report.heading(f"prologue: the same edit, with a pragma and a macro first, to {count} verdicts")
    lists = (f"3\n{number} 2 1\n" for number in range(1, count + 1))
    problem = space.problem((given, coaching.answer(given)) for given in lists)
    edits = itertools.count()

    def edited() -> Path:
        return space.variant(coaching.SOLUTIONS[0], PROLOGUE, f"int edit = {next(edits)};\n")

    def judge_edit(agon: Agon) -> float:
        return agon.seconds(problem, edited())

    # The second source has the prologue precompiled, in the background.
    for _ in range(2):
        judge_edit(bench.levels[0])
    wait_for_prologue(bench.levels[0].home / "cache")
    settle()
    plain = "g++ alone"
    times = medians(
        {
            plain: lambda: floors.compile_only(space, edited()),
            **{agon.name: partial(judge_edit, agon) for agon in bench.levels},
        },
        bench.repeats,
    )
    report.times(times)
    for agon in bench.levels:
        report.ratio(f"{agon.level}: faster than g++", times[plain], times[agon.name], least=3)


def wait_for_prologue(cache: Path) -> None:
    deadline = time.monotonic() + 120
    while not any(cache.glob("*/builds/*/agon_prologue.h.gch")):
        if time.monotonic() > deadline:
            raise Failure("Agon precompiled no prologue")
        time.sleep(0.1)
    with (cache / "header-wanted").open() as marker:
        fcntl.flock(marker, fcntl.LOCK_EX)


def large_outputs(bench: Bench) -> None:
    space, report, sizes = bench.space, bench.report, bench.sizes
    report.heading(f"outputs: {sizes.outputs} of {sizes.output_lines / 1e5:g} MB each, one job")
    source = PROGRAMS / "numbers.c"
    inputs = (f"{sizes.output_lines} {seed}\n" for seed in range(sizes.outputs))
    problem = space.solved(inputs, source)
    settle()
    floor, spaced = "floor, run and cmp", ", spaces at line ends"
    trials = bench.submissions(problem, source)
    for name, trial in bench.submissions(problem, space.spaced_numbers()).items():
        trials[name + spaced] = trial
    times = medians(
        {floor: partial(floors.run_and_cmp, space, problem, source), **trials}, bench.repeats
    )
    report.times(times)
    peers = bench.time_peers(lambda peer: peer.judging(problem, source)())
    for agon in bench.levels:
        same, differing = times[agon.name], times[agon.name + spaced]
        report.ratio(f"{agon.level}: over the floor", same, times[floor], most=1.3)
        report.ratio(f"{agon.level}: over the floor, with spaces", differing, times[floor], most=2)
        report.lead(agon.level, same, peers)


def single_test(bench: Bench) -> None:
    report = bench.report
    report.heading("single: a one-test submission, already built")
    problem = bench.space.sums(1)
    settle()
    times = medians(bench.submissions(problem, ADD), bench.short_repeats)
    report.times(times)

    def second_run(peer: Peer) -> float:
        trial = peer.judging(problem, ADD)
        if peer.keeps_builds:
            trial()
        return trial()

    peers = bench.time_peers(second_run)
    if rebuilding := [peer.name for peer in bench.peers if not peer.keeps_builds]:
        report.note(f"These keep no builds, and so compile again: {', '.join(rebuilding)}.")
    for agon in bench.levels:
        report.at_most(f"{agon.level}: time", times[agon.name] * 1000, 30, " ms")
        report.lead(agon.level, times[agon.name], peers)
