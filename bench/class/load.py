"""Runs a contest on `agon class serve` under load, and kills the server twice on the way.

400 students are signed in. Each polls as the scoreboard's page does, and opens some other page
every half minute. 40 of them also save drafts, and send 20 C++ submissions a minute between them,
at random times. Every source is new. It is run with 10,000 stored submissions and then with
100,000, of which 5,000 are in the contest itself.

Exits with 1 if a verdict is wrong, a submission is lost or judged twice, or a target is missed.
"""

from __future__ import annotations

import argparse
import asyncio
import itertools
import random
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Awaitable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Callable

from school import Browser, School, percentile, rfc_3339

ROOT = Path(__file__).resolve().parents[2]
STUDENTS, SUBMITTING, PER_MINUTE = 400, 40, 20
STORED, IN_CONTEST = (10_000, 100_000), 5_000
MOST_VERDICT_SECONDS, MOST_PAGE_MS, MOST_MIB = 5, 100, 200
# Below this, a difference between the two runs' medians is noise.
MOST_SLOWDOWN = 1.5

# Each with its verdict. A file's name starts with its problem's.
SOURCES = [
    ("bench/class/programs/nim.cpp", "AC"),
    ("bench/diagnosis/bugs/nim--int-accumulator.cpp", "WA"),
    ("bench/class/programs/mex.cpp", "AC"),
    ("bench/diagnosis/bugs/mex--repeat-stops-scan.cpp", "WA"),
    ("bench/class/programs/dag-tokens.cpp", "AC"),
    ("bench/diagnosis/bugs/dag-tokens--assumes-order.cpp", "WA"),
    ("bench/diagnosis/bugs/misere--normal-nim.cpp", "WA"),
    ("tests/fixtures/slow/mex--memset-every-case.cpp", "TLE"),
]
PROBLEMS = ["nim", "mex", "dag-tokens", "misere"]
# Each with the seconds between two requests, as in the page.
POLLED = {"/api/contests": 10, "/api/contests/day": 5, "/api/contests/day/scoreboard": 5}
OPENED = ["/", "/api/course", "/api/problems/nim", "/api/problems/nim/drafts", "/api/submissions"]
COACHS = ["/api/class", "/api/class/submissions", "/api/contests/day/scoreboard"]


@dataclass
class Figures:
    pages: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    verdicts: list[float] = field(default_factory=list)
    outages: list[float] = field(default_factory=list)
    peak_mib: float = 0
    faults: list[str] = field(default_factory=list)
    # How many times each source was sent. Only the last time was it acknowledged.
    sent: dict[str, int] = field(default_factory=lambda: defaultdict(int))


async def until_answered(request: Callable[[], Awaitable[Any]]) -> Any:  # noqa: ANN401
    while True:
        try:
            return await request()
        except ConnectionError:
            await asyncio.sleep(0.2)


async def submit(browser: Browser, number: int, figures: Figures) -> None:
    """Its time runs from the first try, so it includes any wait for the server to come back."""
    name, verdict = SOURCES[number % len(SOURCES)]
    source = f"{(ROOT / name).read_text()}// {number} {time.time()}\n"
    order = {"problem": Path(name).stem.split("--")[0], "language": "cpp", "source": source}

    def send() -> Awaitable[Any]:
        figures.sent[source] += 1
        return browser.json("POST /api/jobs", {"kind": "submit", "contest": "day", **order})

    start = time.perf_counter()
    job = await until_answered(send)
    while not job["report"] and job["stage"] != "failed":
        try:
            job = await browser.json(f"GET /api/jobs/{job['id']}?revision={job['revision']}")
        except ConnectionError:
            job["revision"] = 10**9
            await asyncio.sleep(0.2)
    figures.verdicts.append(time.perf_counter() - start)
    if not job["report"] or job["report"]["verdict"] != verdict:
        figures.faults.append(f"{name} should get {verdict}: {job}")
    browser.close()


async def poll(browser: Browser, schedule: dict[str, float], figures: Figures) -> None:
    """A request that meets a dead server is not timed. The outages are reported apart."""
    due = {line: time.perf_counter() + random.uniform(0, gap) for line, gap in schedule.items()}
    while True:
        line = min(due, key=due.__getitem__)
        await asyncio.sleep(due[line] - time.perf_counter())
        start = time.perf_counter()
        due[line] = start + schedule[line]
        try:
            await browser.ask(line, {"source": "x" * 2000 + str(start)} if "PUT" in line else None)
        except ConnectionError:
            continue
        figures.pages[line].append((time.perf_counter() - start) * 1000)


async def kill_twice(school: School, seconds: float, figures: Figures) -> None:
    """Each time, just after a submission was sent."""
    for _ in range(2):
        await asyncio.sleep(seconds / 3.5)
        sent = len(figures.sent)
        while len(figures.sent) == sent:
            await asyncio.sleep(0.05)
        await asyncio.sleep(0.3)
        start = time.perf_counter()
        figures.peak_mib = max(figures.peak_mib, school.kill())
        await asyncio.to_thread(school.start)
        figures.outages.append(time.perf_counter() - start)


async def run(school: School, coach: Browser, students: list[Browser], seconds: float) -> Figures:
    figures = Figures()
    random.seed(1)
    reading = {f"GET {path}": float(gap) for path, gap in POLLED.items()}
    reading.update({f"GET {path}": 30.0 * len(OPENED) for path in OPENED})
    typing = {**reading, "PUT /api/problems/nim/drafts/cpp": 5.0}
    polls = [poll(coach, {f"GET {path}?coach": 5 for path in COACHS}, figures)]
    for at, student in enumerate(students):
        polls.append(poll(student, typing if at < SUBMITTING else reading, figures))
    polling = asyncio.gather(*polls)
    work = [asyncio.create_task(kill_twice(school, seconds, figures))]
    times = sorted(random.uniform(0, seconds) for _ in range(round(seconds / 60 * PER_MINUTE)))
    start = time.perf_counter()
    for number, due in enumerate(times):
        await asyncio.sleep(start + due - time.perf_counter())
        tab = Browser(school, random.choice(students[:SUBMITTING]).cookie)
        work.append(asyncio.create_task(submit(tab, number, figures)))
    await asyncio.gather(*work)
    if polling.done():
        polling.result()
    polling.cancel()
    await asyncio.gather(polling, return_exceptions=True)
    for browser in [coach, *students]:
        browser.close()
    figures.peak_mib = max(figures.peak_mib, school.kill())
    with school.database() as database:
        for source, times_sent in figures.sent.items():
            sql = "SELECT count(*) FROM content WHERE id > ? AND source = ?"
            latest = database.execute("SELECT max(id) - 1000 FROM content").fetchone()[0]
            (count,) = database.execute(sql, (latest, source.encode())).fetchone()
            if not 1 <= count <= times_sent:
                figures.faults.append(f"sent {times_sent} times, judged {count} times")
    return figures


def store_copies(school: School, total: int) -> None:
    """Of the first submissions, spread over the students. They count as diagnosed."""
    with school.database() as database:
        (last,) = database.execute("SELECT max(id) FROM submission").fetchone()
        for number in range(last + 1, total + 1):
            values = {
                "id": number,
                "original": 1 + number % len(SOURCES),
                "user": 2 + random.randrange(STUDENTS),
                "time": int(time.time()) - random.randrange(3600),
                "contest": "day" if number <= IN_CONTEST else None,
            }
            for sql in [
                """INSERT INTO submission SELECT :id, :time, problem, language, file, verdict,
                score, max_score, counts, record, tests, only_samples, :user, subtasks
                FROM submission WHERE id = :original""",
                """INSERT INTO content SELECT :id, source, report, joined
                FROM content WHERE id = :original""",
                """INSERT INTO ticket (id, time, problem, locale, submission, user, contest)
                SELECT :id, :time, problem, 'en', :id, :user, :contest
                FROM submission WHERE id = :id""",
            ]:
                database.execute(sql, values)
        for table, columns in [("attempted", "accepted"), ("best", "subtask, share")]:
            database.execute(
                f"""INSERT OR IGNORE INTO {table} SELECT problem, tests, {columns}, account.id
                FROM {table}, account WHERE NOT is_coach"""
            )
        database.execute("DELETE FROM undiagnosed")


def report(stored: int, figures: Figures) -> list[str]:
    """Prints the figures, and gives the targets that they miss."""
    every = list(itertools.chain.from_iterable(figures.pages.values()))
    verdict = percentile(figures.verdicts, 0.95)
    print(f"\nWith {stored:,} stored submissions")
    print(f"{'request':45} {'count':>6} {'median':>8} {'99th':>8} {'worst':>8}  (ms)")
    for line, times in [*sorted(figures.pages.items()), ("all", every)]:
        shown = " ".join(f"{percentile(times, share):8.1f}" for share in (0.5, 0.99, 1))
        print(f"{line:45} {len(times):6} {shown}")
    median, worst = percentile(figures.verdicts, 0.5), max(figures.verdicts)
    print(f"{len(figures.verdicts)} verdicts: median {median:.2f} s, ", end="")
    print(f"95th percentile {verdict:.2f} s, worst {worst:.2f} s")
    print("outages:", ", ".join(f"{seconds:.2f} s" for seconds in figures.outages))
    print(f"the server's peak memory: {figures.peak_mib:.0f} MiB", flush=True)
    slowest = max(
        percentile(figures.pages["GET /api/contests/day/scoreboard"], 0.99), percentile(every, 0.99)
    )
    targets = {
        "verdicts": verdict <= MOST_VERDICT_SECONDS,
        "pages": slowest <= MOST_PAGE_MS,
        "memory": figures.peak_mib < MOST_MIB,
    }
    missed = [f"{name}, with {stored:,}" for name, is_met in targets.items() if not is_met]
    return figures.faults + missed


async def benchmark(school: School, seconds: float, rejudges: bool) -> list[str]:
    slips = school.add_students(STUDENTS)
    school.start()
    coach = await Browser(school).sign_in(school.coach)
    students = [await Browser(school).sign_in(slip) for slip in slips]
    contest = {"id": "day", "title": "Day", "rules": "ioi", "problems": PROBLEMS, "duration": "5h"}
    await coach.ask("POST /api/contests", {**contest, "start": rfc_3339(time.time() - 7200)})
    # As in a class that has met before, the tests and the C++ headers are in the cache.
    warming = Figures()
    for number in range(2 * len(SOURCES)):
        await submit(Browser(school, students[0].cookie), number, warming)
    while school.database().execute("SELECT count(*) FROM undiagnosed").fetchone()[0]:
        await asyncio.sleep(0.5)
    print(
        "with an empty cache, the first verdicts took", *(f"{s:.1f}" for s in warming.verdicts), "s"
    )
    print(f"peak memory, with {STUDENTS} sign-ins: {school.kill():.0f} MiB")
    faults, medians = warming.faults, []
    for stored in STORED:
        store_copies(school, stored)
        school.start()
        if rejudges:
            await coach.ask("POST /api/class/rejudges", {"problem": "mex"})
        figures = await run(school, coach, students, seconds)
        faults += report(stored, figures)
        medians.append({line: percentile(times, 0.5) for line, times in figures.pages.items()})
    few, many = medians
    return faults + [
        f"{line} slows down" for line in few if many[line] > MOST_SLOWDOWN * few[line] + 1
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("agon", type=Path)
    parser.add_argument("--seconds", type=float, default=180, help="of each of the two runs")
    parser.add_argument("--sandbox", default="auto")
    parser.add_argument("--rejudge", action="store_true", help="rejudge a problem all the while")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        school = School(arguments.agon, Path(folder), ["--sandbox", arguments.sandbox])
        try:
            faults = asyncio.run(benchmark(school, arguments.seconds, arguments.rejudge))
        finally:
            school.kill()
    for fault in faults:
        print("FAILED:", fault)
    sys.exit(1 if faults else 0)


if __name__ == "__main__":
    main()
