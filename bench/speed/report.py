"""Prints figures, and keeps count of the targets that they miss."""

from __future__ import annotations

from collections.abc import Mapping


def duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if abs(seconds) >= 1 else f"{seconds * 1000:.2f} ms"


class Report:
    def __init__(self) -> None:
        self.held = 0
        self.missed = 0

    def heading(self, text: str) -> None:
        print(f"\n{text}", flush=True)

    def note(self, text: str) -> None:
        print(f"  {text}", flush=True)

    def figure(self, name: str, value: str, remark: str = "") -> None:
        self.note(f"{name:<46}{value:>11}  {remark}".rstrip())

    def times(self, seconds: Mapping[str, float]) -> None:
        for name, value in seconds.items():
            self.figure(name, duration(value))

    def target(self, name: str, value: str, goal: str, holds: bool) -> None:
        self.held += holds
        self.missed += not holds
        self.figure(name, value, f"{'holds ' if holds else 'MISSED'} {goal}")

    def at_most(self, name: str, value: float, most: float, unit: str) -> None:
        self.target(name, f"{value:.2f}{unit}", f"<= {most:.3g}{unit}", value <= most)

    def ratio(
        self, name: str, over: float, under: float, least: float = 0, most: float = 0
    ) -> None:
        """One time over another, against a lower bound, an upper bound or neither."""
        if min(over, under) <= 0:
            self.figure(name, "-", "lost in noise")
        elif most:
            self.at_most(name, over / under, most, "x")
        elif least:
            self.target(name, f"{over / under:.2f}x", f">= {least:g}x", over / under >= least)
        else:
            self.figure(name, f"{over / under:.2f}x")

    def lead(
        self, level: str, seconds: float, peers: Mapping[str, float], least: float = 0
    ) -> None:
        """How many times faster Agon is than the fastest peer."""
        if peers:
            fastest = min(peers, key=peers.__getitem__)
            self.ratio(f"{level}: faster than {fastest}", peers[fastest], seconds, least=least)
        elif least:
            self.figure(f"{level}: faster than the fastest peer", "-", "no peer ran")
