"""How Agon's cost grows with jobs and with tests."""

from __future__ import annotations

from functools import partial

from processes import medians
from workspace import PROGRAMS, settle

from bench import Bench

# "The same cost", with room for the noise of a single run.
SAME = 1.1


def two_jobs(bench: Bench) -> None:
    report, sizes, source = bench.report, bench.sizes, PROGRAMS / "crunch.c"
    report.heading(f"jobs: two against one, on {sizes.crunch_tests} CPU-bound tests")
    inputs = (f"{sizes.crunch_steps} {seed}\n" for seed in range(sizes.crunch_tests))
    problem = bench.space.solved(inputs, source)
    settle()
    bench.levels[0].accept(problem, source, jobs=2)
    trials = {
        f"{agon.name}, -j{jobs}": partial(agon.seconds, problem, source, jobs)
        for agon in bench.levels
        for jobs in (1, 2)
    }
    times = medians(trials, bench.repeats)
    report.times(times)
    for agon in bench.levels:
        one, two = times[f"{agon.name}, -j1"], times[f"{agon.name}, -j2"]
        report.ratio(f"{agon.level}: gain from the second job", one, two, least=1.7)


def many_tests(bench: Bench) -> None:
    space, report, source = bench.space, bench.report, PROGRAMS / "add.c"
    count, fewer = bench.sizes.many_tests, bench.sizes.many_tests // 10
    report.heading(f"many: the cost of a test among {count} and among {fewer}, two jobs, once")
    large, small, one = space.sums(count), space.sums(fewer), space.sums(1)
    settle()
    for problem in (large, small, one):
        # With no solutions to run, this only caches the tests.
        bench.levels[0].call("verify", problem.folder)
    for agon in bench.levels:
        # Left in, the cost of starting would flatter the larger problem.
        alone = agon.seconds(one, source, jobs=2)
        among_few = (agon.seconds(small, source, jobs=2) - alone) / (fewer - 1)
        seconds, peak = agon.seconds_and_peak_mib(space, large, source, jobs=2)
        among_many = (seconds - alone) / (count - 1)
        report.times({f"{agon.name}, {fewer}": among_few, f"{agon.name}, {count}": among_many})
        report.ratio(f"{agon.level}: {count} over {fewer}", among_many, among_few, most=SAME)
        report.at_most(f"{agon.level}: the judge's peak memory", peak, 64, " MiB")
