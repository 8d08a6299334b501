"""Judges 2,000 submissions on three workers, while each part of the set-up fails in turn.

A worker is killed in mid-job. Another is cut off, and later NATS is. NATS is killed and its store
wiped, once briefly and once for long. The class's server is killed. Exits with 1 unless each
submission has exactly one verdict, and the right one.
"""

from __future__ import annotations

import argparse
import asyncio
import json
import random
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Awaitable
from pathlib import Path
from typing import Callable

from lab import Lab, enter_own_network, write_sum
from school import Browser, School

STUDENTS = 40
READ = "import time\ntime.sleep(0.05)\na, b = map(int, input().split())\n"
# Each with its language, its verdict and how often it comes.
SOURCES = [
    ("python", READ + "print(a + b)\n# ", "AC", 50),
    ("python", READ + "print(abs(a) + abs(b))\n# ", "WA", 15),
    ("python", READ + "print((a + b) // (a > 0))\n# ", "RE", 10),
    ("python", "print(\n# ", "CE", 10),
    ("python", READ + "while True: pass\n# ", "TLE", 2),
    ("cpp", '#include <cstdio>\nint main() { int a, b; scanf("%d %d", &a, &b); '
     'printf("%d\\n", a + b); }\n// ', "AC", 13),
]  # fmt: skip


class Run:
    def __init__(self, lab: Lab, school: School, count: int) -> None:
        self.lab, self.school, self.count = lab, school, count
        self.expected: dict[bytes, str] = {}
        # Held while one is sent, so that it is never in doubt whether the server has it.
        self.sending = asyncio.Lock()
        self.start = time.monotonic()

    def judged(self) -> int:
        return int(self.school.database().execute("SELECT count(*) FROM submission").fetchone()[0])

    async def send_all(self, students: list[Browser]) -> None:
        chance = random.Random(1)
        for number in range(self.count):
            while number - self.judged() > 200:
                await asyncio.sleep(0.1)
            ((language, text, verdict, _),) = chance.choices(SOURCES, [one[3] for one in SOURCES])
            source = f"{text}{number}\n"
            order = {"kind": "submit", "problem": "sum", "language": language, "source": source}
            async with self.sending:
                await students[number % STUDENTS].ask("POST /api/jobs", order)
                students[number % STUDENTS].close()
            self.expected[source.encode()] = verdict

    async def kill_worker(self) -> None:
        coach = await Browser(self.school).sign_in(self.school.coach)
        while not any(
            worker["name"] == "a" and worker["running"]
            for worker in (await coach.json("GET /api/class"))["workers"]["workers"]
        ):
            await asyncio.sleep(0.05)
        self.lab.workers["a"].kill()
        await asyncio.sleep(10)
        await asyncio.to_thread(self.lab.start_worker, "a", 2)

    async def cut_off_worker(self) -> None:
        self.lab.workers["b"].set_connected(False)
        await asyncio.sleep(12)
        self.lab.workers["b"].set_connected(True)

    async def cut_off_nats(self) -> None:
        self.lab.nats.set_connected(False)
        await asyncio.sleep(12)
        self.lab.nats.set_connected(True)

    async def wipe_nats_briefly(self) -> None:
        self.lab.kill_and_wipe_nats()
        await asyncio.to_thread(self.lab.start_nats)

    async def wipe_nats_for_long(self) -> None:
        self.lab.kill_and_wipe_nats()
        await asyncio.sleep(10)
        await asyncio.to_thread(self.lab.start_nats)

    async def restart_server(self) -> None:
        async with self.sending:
            self.school.kill()
            await asyncio.to_thread(self.school.start)

    async def cause_faults(self) -> None:
        faults: list[Callable[[], Awaitable[None]]] = [
            self.kill_worker,
            self.cut_off_worker,
            self.wipe_nats_briefly,
            self.restart_server,
            self.cut_off_nats,
            self.wipe_nats_for_long,
        ]
        for number, fault in enumerate(faults):
            while self.judged() < self.count * (0.05 + 0.15 * number):
                await asyncio.sleep(0.1)
            before = self.judged()
            assert before < self.count, f"nothing was left for {fault.__name__}"
            print(f"{time.monotonic() - self.start:5.0f} s, {before} judged: {fault.__name__}")
            await fault()

    def check(self) -> bool:
        database = self.school.database()
        sql = "SELECT source, verdict, report FROM submission JOIN content USING (id)"
        rows = database.execute(sql).fetchall()
        times = Counter(source for source, _, _ in rows)
        once = sum(times[source] == 1 for source in self.expected)
        right = sum(self.expected.get(source) == verdict for source, verdict, _ in rows)
        print(f"after {time.monotonic() - self.start:.0f} s: {len(rows)} verdicts, {right} right;")
        print(f"{once} of {self.count} submissions have exactly one")
        print("by verdict:", dict(Counter(verdict for _, verdict, _ in rows)))
        names = Counter(json.loads(report).get("worker", "the server") for _, _, report in rows)
        print("by machine:", dict(names))
        return len(rows) == once == right == self.count


async def benchmark(lab: Lab, school: School, count: int) -> bool:
    write_sum(school.folder / "problems", ["1 2\n", "30 40\n", "-5 8\n"], "200ms")
    slips = school.add_students(STUDENTS)
    for name in "abc":
        lab.start_worker(name, 2)
    school.start()
    students = [await Browser(school).sign_in(slip) for slip in slips]
    run = Run(lab, school, count)
    await asyncio.gather(run.send_all(students), run.cause_faults())
    unended = "SELECT count(*) FROM ticket WHERE submission IS NULL AND ending IS NULL"
    while school.database().execute(unended).fetchone()[0]:
        await asyncio.sleep(0.5)
    # Any verdict that comes twice has come by then.
    await asyncio.sleep(20)
    warnings = (line for line in school.log.read_text().splitlines() if " WARN " in line)
    for warning, times in Counter(line.partition(" WARN ")[2] for line in warnings).items():
        print(f"{times} x {warning}")
    return run.check()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("agon", type=Path)
    parser.add_argument("--submissions", type=int, default=2000)
    arguments = parser.parse_args()
    enter_own_network()
    with tempfile.TemporaryDirectory() as folder, Lab(arguments.agon, Path(folder)) as lab:
        school = lab.school()
        try:
            is_right = asyncio.run(benchmark(lab, school, arguments.submissions))
        finally:
            school.kill()
    sys.exit(0 if is_right else 1)


if __name__ == "__main__":
    main()
