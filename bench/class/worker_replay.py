"""A simulation: the busiest hour of any IOI goes through a real class server and a real NATS.

The submissions come at the times, and from the contestants, of the real ones. The workers are
stand-ins that run nothing, and wait for a random time with the given mean. The same hour is also
worked out on a model of the queue. With --table, that model gives the places that a contest needs.

DATA is a clone of github.com/ryanbai1412/ioi-rankings-archive. No file that names a contestant is
read. Exits with 1 if a submission is lost, or the waits are much longer than the model's.
"""

from __future__ import annotations

import argparse
import asyncio
import bisect
import heapq
import json
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from lab import Lab, enter_own_network, write_sum
from school import Browser, School, percentile
from stand_in import TESTS, StandIn

HOUR = 3600
# The table's places keep 95 of 100 waits under this.
LONGEST_WAIT = 30
TABLE_SECONDS, TABLE_CONTESTANTS = (2, 10, 20), (30, 100, 350)


class Sent(NamedTuple):
    second: float
    contestant: str
    # How long it takes to judge.
    length: float


def busiest_hour(data: Path) -> tuple[str, list[tuple[int, str]]]:
    """Its year, and each submission's second and contestant."""
    hours = []
    for folder in data.glob("data/ioi-*/sublist"):
        everyone = (one for file in folder.iterdir() for one in json.loads(file.read_bytes()))
        sent = sorted((one["time"], one["user"]) for one in everyone)
        ends = [bisect.bisect_left(sent, (second + HOUR, "")) for second, _ in sent]
        first = max(range(len(sent)), key=lambda index: ends[index] - index)
        hour = [(second - sent[first][0], who) for second, who in sent[first : ends[first]]]
        hours.append((folder.parent.name, hour))
    return max(hours, key=lambda one: len(one[1]))


def with_lengths(hour: list[tuple[int, str]], mean: float, chance: random.Random) -> list[Sent]:
    return [Sent(second, who, chance.uniform(0, 2 * mean)) for second, who in hour]


def model(hour: list[Sent], places: int) -> list[float]:
    """When each begins. A contestant's submission joins the queue once their last is judged."""
    own: dict[str, list[int]] = {}
    for number, sent in enumerate(hour):
        own.setdefault(sent.contestant, []).append(number)
    ready = sorted((hour[numbers[0]].second, numbers.pop(0)) for numbers in own.values())
    free, starts = [0.0] * places, [0.0] * len(hour)
    while ready:
        since, number = heapq.heappop(ready)
        starts[number] = max(since, free[0])
        end = starts[number] + hour[number].length
        heapq.heapreplace(free, end)
        if later := own[hour[number].contestant]:
            heapq.heappush(ready, (max(end, hour[later[0]].second), later.pop(0)))
    return starts


def waits(hour: list[Sent], starts: list[float]) -> list[float]:
    """Without the wait for the contestant's own last submission, which no machine shortens."""
    ends: dict[str, float] = {}
    found = []
    for sent, start in zip(hour, starts):
        found.append(start - max(sent.second, ends.get(sent.contestant, 0)))
        ends[sent.contestant] = start + sent.length
    return found


def print_table(hour: list[tuple[int, str]]) -> None:
    """Each figure is the most over 20 random choices of the contestants and the lengths."""
    everyone = sorted({who for _, who in hour})
    print("| contestants |", " | ".join(f"{seconds} s" for seconds in TABLE_SECONDS), "|")
    for count in TABLE_CONTESTANTS:
        row = []
        for seconds in TABLE_SECONDS:
            places = 1
            for chance in map(random.Random, range(20)):
                chosen = set(chance.sample(everyone, min(count, len(everyone))))
                part = with_lengths([one for one in hour if one[1] in chosen], seconds, chance)
                while percentile(waits(part, model(part, places)), 0.95) > LONGEST_WAIT:
                    places += 1
            row.append(str(places))
        print(f"| {min(count, len(everyone))} |", " | ".join(row), "|")


async def replay(
    lab: Lab, school: School, hour: list[Sent], workers: int, pace: float
) -> list[float]:
    """When each began, in the contest's own seconds."""
    write_sum(school.folder / "problems", [f"{number} 2\n" for number in range(TESTS)])
    everyone = sorted({sent.contestant for sent in hour})
    slips = school.add_students(len(everyone))
    school.start()
    browsers = {who: await Browser(school).sign_in(slip) for who, slip in zip(everyone, slips)}
    for browser in browsers.values():
        browser.close()
    version = subprocess.check_output([lab.agon, "--version"], text=True).split()[-1]
    starts: dict[int, float] = {}
    stand_ins = [StandIn(f"w{number}", version, starts) for number in range(workers)]
    serving = asyncio.gather(*(stand_in.serve(lab.url) for stand_in in stand_ins))
    await asyncio.sleep(3)
    begin = time.monotonic()
    for number, sent in enumerate(hour):
        await asyncio.sleep(begin + sent.second / pace - time.monotonic())
        file = f"{number}_{sent.length / pace:.4f}.py"
        order = {"kind": "submit", "problem": "sum", "file": file, "source": f"print({number})"}
        await browsers[sent.contestant].ask("POST /api/jobs", order)
        browsers[sent.contestant].close()
    unended = "SELECT count(*) FROM ticket WHERE submission IS NULL AND ending IS NULL"
    while school.database().execute(unended).fetchone()[0] and not serving.done():
        await asyncio.sleep(0.2)
    print(f"the last verdict came {(time.monotonic() - begin) * pace - HOUR:.0f} s after the hour")
    if serving.done():
        serving.result()
    judged = "SELECT count(*), sum(json_extract(report, '$.worker') IS NULL) FROM content"
    count, by_server = school.database().execute(judged).fetchone()
    assert (count, by_server) == (len(hour), 0), f"{count} verdicts, {by_server} by the server"
    assert school.server
    ticks = Path(f"/proc/{school.server.pid}/stat").read_text().split()[13:15]
    print(f"the server used {sum(map(int, ticks)) / 100:.0f} s of processor time, ", end="")
    print(f"and at most {school.kill():.0f} MiB")
    serving.cancel()
    await asyncio.gather(serving, return_exceptions=True)
    return [(starts[number] - begin) * pace for number in range(len(hour))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("agon", type=Path)
    parser.add_argument("data", type=Path)
    parser.add_argument("--workers", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=20, help="a submission's mean time")
    parser.add_argument("--pace", type=float, default=1, help="how much faster than life")
    parser.add_argument("--table", action="store_true")
    arguments = parser.parse_args()
    year, times = busiest_hour(arguments.data)
    if arguments.table:
        print_table(times)
        return
    enter_own_network()
    hour = with_lengths(times, arguments.seconds, random.Random(1))
    print(f"A SIMULATION of {year}: {len(hour)} submissions, {arguments.workers} stand-ins")
    with tempfile.TemporaryDirectory() as folder, Lab(arguments.agon, Path(folder)) as lab:
        school = lab.school()
        try:
            starts = asyncio.run(replay(lab, school, hour, arguments.workers, arguments.pace))
        finally:
            school.kill()
    found = {"replay": waits(hour, starts), "model": waits(hour, model(hour, arguments.workers))}
    for name, all_waits in found.items():
        median, slow, worst = (percentile(all_waits, share) for share in (0.5, 0.95, 1))
        print(f"{name}: median wait {median:.2f} s, 95th percentile {slow:.2f}, worst {worst:.2f}")
    replayed, modelled = (percentile(all_waits, 0.95) for all_waits in found.values())
    sys.exit(0 if replayed <= 1.25 * modelled + 1 else 1)


if __name__ == "__main__":
    main()
