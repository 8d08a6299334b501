"""A class in a temporary folder, its server, and browsers that talk to it over loopback."""

from __future__ import annotations

import asyncio
import json
import os
import sqlite3
import subprocess
from dataclasses import dataclass, field
from datetime import datetime, timezone
from pathlib import Path
from typing import Any


def rfc_3339(seconds: float) -> str:
    return datetime.fromtimestamp(int(seconds), timezone.utc).isoformat()


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[min(int(len(values) * share), len(values) - 1)]


class School:
    def __init__(self, agon: Path, folder: Path, flags: list[str]) -> None:
        self.agon = agon.resolve()
        self.folder = folder / "class"
        self.flags = flags
        self.environment = {**os.environ, "AGON_HOME": str(folder / "home")}
        self.log = folder / "log"
        self.port = 0
        self.server: subprocess.Popen[bytes] | None = None
        self.coach = self.command("init")

    def command(self, name: str, *words: str) -> Any:  # noqa: ANN401
        call = [str(self.agon), "class", name, str(self.folder), *words, "--json"]
        return json.loads(subprocess.check_output(call, env=self.environment))

    def add_students(self, count: int) -> list[dict[str, str]]:
        roster = self.folder / "roster.csv"
        roster.write_text("name\n" + "".join(f"Student {number}\n" for number in range(count)))
        slips: list[dict[str, str]] = self.command("add", str(roster))
        return slips

    def database(self) -> sqlite3.Connection:
        return sqlite3.connect(self.folder / "class.sqlite", timeout=60)

    def start(self) -> None:
        """On the same port as before, if it has run before."""
        call = [str(self.agon), "class", "serve", str(self.folder), *self.flags]
        with self.log.open("ab") as log:
            self.server = subprocess.Popen(
                [*call, "--listen", f"127.0.0.1:{self.port}"],
                env=self.environment,
                stdout=subprocess.PIPE,
                stderr=log,
                # As in a terminal of its own. The kernel shares time between sessions first.
                start_new_session=True,
            )
        assert self.server.stdout
        url = self.server.stdout.readline().decode()
        if not url:
            raise RuntimeError(self.log.read_text())
        self.port = int(url.rstrip("/\n").rsplit(":", 1)[1])

    def kill(self) -> float:
        """Gives the most memory that the server has had, in MiB."""
        if self.server is None:
            return 0
        status = Path(f"/proc/{self.server.pid}/status").read_text()
        self.server.kill()
        self.server.wait()
        self.server = None
        return int(status.split("VmHWM:")[1].split()[0]) / 1024


@dataclass
class Browser:
    """It keeps its connection open, and makes one request at a time."""

    school: School
    cookie: str = ""
    link: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = field(default=None)

    async def sign_in(self, slip: dict[str, str]) -> Browser:
        await self.ask("POST /api/login", {key: slip[key] for key in ("username", "password")})
        return self

    async def json(self, line: str, body: object = None) -> Any:  # noqa: ANN401
        return json.loads(await self.ask(line, body))

    async def ask(self, line: str, body: object = None) -> bytes:
        """Raises ConnectionError while the server is away."""
        if self.link is None or self.link[0].at_eof():
            self.close()
            self.link = await asyncio.open_connection("127.0.0.1", self.school.port)
        reader, writer = self.link
        content = b"" if body is None else json.dumps(body).encode()
        head = (
            f"{line} HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: {self.cookie}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n"
        )
        try:
            writer.write(head.encode() + content)
            status, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
            headers = dict(header.split(": ", 1) for header in lines)
            answer = await reader.readexactly(int(headers["content-length"]))
        except (asyncio.IncompleteReadError, ConnectionError) as error:
            self.close()
            raise ConnectionError from error
        if not status.startswith("HTTP/1.1 2"):
            raise RuntimeError(f"{line}: {status} {answer.decode()}")
        self.cookie = headers.get("set-cookie", self.cookie).split(";")[0]
        return answer

    def close(self) -> None:
        if self.link:
            self.link[1].close()
        self.link = None
