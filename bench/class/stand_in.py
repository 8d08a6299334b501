"""A worker that takes jobs from the real queue, runs nothing, and waits before it says AC."""

from __future__ import annotations

import asyncio
import json
import math
import time
from typing import Any
from urllib.parse import urlsplit

PULL_SECONDS = 1
REPORT = {
    "problem": "sum", "language": "python", "sandbox": "none", "verdict": "AC", "score": 100,
    "max_score": 100, "compile_log": "", "subtasks": [], "tests": [],
    "limits": {"time_ms": 1000, "time_factor": 1, "memory_kib": 1, "memory_extra_kib": 0},
}  # fmt: skip
TEST = {
    "name": "1", "verdict": "AC", "share": 1, "cpu_ms": 1, "wall_ms": 1, "memory_kib": 1,
    "message": "",
}  # fmt: skip
TESTS = 50


class StandIn:
    """A source's name is `NUMBER_SECONDS.py`. `starts` gets the time at which each number began."""

    def __init__(self, name: str, version: str, starts: dict[int, float]) -> None:
        self.name, self.starts = name, starts
        toolchain = {"language": "python", "name": "Python", "version": None}
        self.machine = {
            "name": name, "agon": version, "protocol": 1, "places": 1, "speed": 1,
            "has_prebuilt": False, "toolchains": [toolchain],
        }  # fmt: skip
        self.pulled_at = math.inf
        self.jobs: dict[int, asyncio.Task[None]] = {}

    def send(self, subject: str, message: object, reply: str = "") -> None:
        payload = json.dumps(message).encode() if message else b""
        self.writer.write(f"PUB {subject} {reply} {len(payload)}\r\n".encode() + payload + b"\r\n")

    def pull(self) -> None:
        request = {"batch": 1, "expires": PULL_SECONDS * 10**9}
        subject = f"$JS.API.CONSUMER.MSG.NEXT.AGON_JOBS.{self.name}"
        self.send(subject, request, f"pull.{self.name}")
        self.pulled_at = time.monotonic()

    async def serve(self, url: str) -> None:
        """The class's server must have made the queue."""
        parts = urlsplit(url)
        reader, self.writer = await asyncio.open_connection(parts.hostname, parts.port)
        # Without headers, NATS would not say that a pull has expired.
        greeting = {"user": parts.username, "pass": parts.password, "headers": True}
        self.writer.write(f"CONNECT {json.dumps({**greeting, 'verbose': False})}\r\n".encode())
        subjects = {"made": f"made.{self.name}", "pull": f"pull.{self.name}"}
        for key, subject in {**subjects, "call": "agon.roll-call"}.items():
            self.writer.write(f"SUB {subject} {key}\r\n".encode())
        config = {"durable_name": self.name, "filter_subject": f"agon.jobs.{self.name}"}
        consumer = {"stream_name": "AGON_JOBS", "config": {**config, "ack_policy": "explicit"}}
        create = f"$JS.API.CONSUMER.DURABLE.CREATE.AGON_JOBS.{self.name}"
        self.send(create, consumer, subjects["made"])
        while True:
            words = (await reader.readuntil(b"\r\n")).decode().split()
            if words[0] == "PING":
                self.writer.write(b"PONG\r\n")
            elif words[0] in ("MSG", "HMSG"):
                self.hear(words, await reader.readexactly(int(words[-1]) + 2))

    def hear(self, words: list[str], payload: bytes) -> None:
        kind, _, key = words[:3]
        if key == "call":
            presence = {"id": self.name, "machine": self.machine, "is_stopping": False}
            presence |= {"running": len(self.jobs), "attempts": list(self.jobs)}
            self.send(f"agon.notes.{json.loads(payload)['sender']}", {"presence": presence})
            # NATS may let a pull expire without a word.
            if time.monotonic() - self.pulled_at < 2 * PULL_SECONDS:
                return
        if (kind, key) == ("MSG", "pull"):
            self.send(words[3], None)
            assignment = json.loads(payload)
            self.jobs[assignment["attempt"]] = asyncio.create_task(self.pretend(assignment))
        self.pull()

    async def pretend(self, assignment: dict[str, Any]) -> None:
        def tell(news: object) -> None:
            note = {"attempt": [assignment["attempt"], news]}
            self.send(f"agon.notes.{assignment['sender']}", note)

        name = json.loads(assignment["job"]["text"])["source_name"]
        number, seconds = name.removesuffix(".py").split("_")
        start = self.starts[int(number)] = time.monotonic()
        tell("started")
        for done in range(1, TESTS + 1):
            await asyncio.sleep(start + float(seconds) * done / TESTS - time.monotonic())
            tell({"tested": {"done": done, "total": TESTS, "result": TEST}})
        tell({"finished": {"text": json.dumps({**REPORT, "tests": [TEST] * TESTS})}})
        del self.jobs[assignment["attempt"]]
