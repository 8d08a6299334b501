"""What every workload is given: its sizes, the judges to run and somewhere to report."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from agon import Agon
from peers import Peer
from processes import Failure
from report import Report, duration
from workspace import Problem, Workspace


@dataclass(frozen=True)
class Sizes:
    tiny_tests: int
    edit_tests: int
    outputs: int
    output_lines: int
    coach_tests: int
    coach_numbers: int
    crunch_tests: int
    crunch_steps: int
    many_tests: int
    short_repeats: int
    """How many times more often to repeat what takes a fraction of a second."""


FULL = Sizes(
    tiny_tests=200,
    edit_tests=20,
    outputs=10,
    output_lines=2_000_000,
    coach_tests=50,
    coach_numbers=50_000,
    crunch_tests=16,
    crunch_steps=30_000_000,
    many_tests=10_000,
    short_repeats=3,
)
QUICK = Sizes(
    tiny_tests=12,
    edit_tests=2,
    outputs=2,
    output_lines=10_000,
    coach_tests=3,
    coach_numbers=100,
    crunch_tests=4,
    crunch_steps=1_000_000,
    many_tests=50,
    short_repeats=1,
)


@dataclass(frozen=True)
class Bench:
    space: Workspace
    levels: Sequence[Agon]
    peers: Sequence[Peer]
    report: Report
    sizes: Sizes
    repeats: int

    @property
    def short_repeats(self) -> int:
        return self.repeats * self.sizes.short_repeats

    def submissions(self, problem: Problem, source: Path) -> dict[str, Callable[[], float]]:
        """A trial for each level, with the source built and the tests cached."""
        self.levels[0].accept(problem, source)
        return {agon.name: partial(agon.seconds, problem, source) for agon in self.levels}

    def time_peers(self, measure: Callable[[Peer], float | None]) -> dict[str, float]:
        """Measures each peer once. `measure` gives None for one that has no such feature."""
        times = {}
        for peer in self.peers:
            try:
                seconds = measure(peer)
            except Failure as failure:
                self.report.note(f"{peer.name}: cannot run: {failure}")
                continue
            if seconds is None:
                self.report.figure(peer.name, "-", "has no such feature")
            else:
                self.report.figure(peer.name, duration(seconds))
                times[peer.name] = seconds
        return times
