"""Makes the usual slips in each problem's plain.cpp, and lists those that still get full marks.

Usage, from the top of a clone: mutation.py [PROBLEM...]

harmless/PROBLEM.txt lists the mutants that no legal input can expose, each as `NAME :: REASON`.
A mutant that was caught is not judged again until HOME/caught is deleted.
"""

from __future__ import annotations

import hashlib
import sys
import tempfile
from collections import Counter
from pathlib import Path

from agon import HOME, agon, chosen_problems, precompile
from slips import Mutant, mutants_of

HARMLESS = Path("bench/courses/harmless")
CAUGHT = HOME / "caught"


def harmless_names(problem: Path) -> set[str]:
    labels = HARMLESS / f"{problem.name}.txt"
    lines = labels.read_text(encoding="utf-8").splitlines() if labels.exists() else []
    return {line.split(" :: ")[0].strip() for line in lines if " :: " in line}


def verdict_of(problem: Path, mutant: Mutant) -> str:
    remembered = CAUGHT / hashlib.sha256(f"{problem.name}{mutant.source}".encode()).hexdigest()
    if remembered.exists():
        return remembered.read_text()
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder) / "mutant.cpp"
        source.write_text(mutant.source)
        # Most mutants fail on a sample, and one that never ends would cost a second a subtask.
        verdict = str(agon("test", problem, source, "--no-diagnose")["verdict"])
        if verdict == "AC":
            verdict = str(agon("submit", problem, source, "--no-diagnose")["verdict"])
    if verdict == "JE":
        sys.exit(f"{problem.name}: a judge error on {mutant.name}")
    if verdict != "AC":
        remembered.write_text(verdict)
    return verdict


def outcomes(problem: Path) -> Counter[tuple[str, str]]:
    """How many mutants of each kind had each outcome."""
    harmless = harmless_names(problem)
    mutants = list(mutants_of((problem / "solutions/plain.cpp").read_text(encoding="utf-8")))
    for name in sorted(harmless - {mutant.name for mutant in mutants}):
        print(f"{problem.name}: is listed as harmless, but is no mutant: {name}")
    counts: Counter[tuple[str, str]] = Counter()
    for mutant in mutants:
        verdict = verdict_of(problem, mutant)
        if verdict == "CE":
            outcome = "do not compile"
        elif verdict != "AC":
            outcome = "caught"
            if mutant.name in harmless:
                print(f"{problem.name}: is listed as harmless, but gets {verdict}: {mutant.name}")
        elif mutant.name in harmless:
            outcome = "harmless"
        else:
            outcome = "missed"
            print(f"{problem.name} survivor:\n{mutant.name}", flush=True)
        counts[mutant.kind, outcome] += 1
    return counts


def main() -> None:
    precompile()
    CAUGHT.mkdir(parents=True, exist_ok=True)
    counts = sum(map(outcomes, chosen_problems()), Counter[tuple[str, str]]())
    columns = ["caught", "missed", "harmless", "do not compile"]
    totals = [sum(n for (_, outcome), n in counts.items() if outcome == one) for one in columns]
    print(f"\n| slip | {' | '.join(columns)} |")
    for kind in sorted({kind for kind, _ in counts}):
        print(f"| {kind} | {' | '.join(str(counts[kind, one]) for one in columns)} |")
    print(f"| all | {' | '.join(map(str, totals))} |")


if __name__ == "__main__":
    main()
