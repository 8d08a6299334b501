"""NATS and workers, each in a network namespace of its own, joined by a bridge.

The benchmark itself moves into a new namespace first, so the machine's own network is untouched.
That needs root, `unshare`, `nsenter` and `ip`.
"""

from __future__ import annotations

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

from school import School

NATS_ADDRESS, NATS_PORT = "10.0.0.2", 4272
INSIDE = "AGON_BENCH_HAS_OWN_NETWORK"


def ip(words: str, prefix: list[str] | None = None) -> str:
    return subprocess.check_output([*(prefix or []), "ip", *words.split()], text=True)


def enter_own_network() -> None:
    """Starts this program again, unless it is in its own namespace already."""
    if INSIDE not in os.environ:
        call = ["unshare", "--net", sys.executable, *sys.argv]
        os.execvpe(call[0], call, {**os.environ, INSIDE: "1"})
    ip("link set lo up")
    ip("link add switch type bridge")
    ip("address add 10.0.0.1/24 dev switch")
    ip("link set switch up")


class Host:
    def __init__(self, number: int) -> None:
        self.cable = f"cable{number}"
        self.holder = subprocess.Popen(
            ["unshare", "--net", "cat"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
        )
        assert self.holder.stdin and self.holder.stdout
        # The echo shows that its namespace is there.
        self.holder.stdin.write(b".")
        self.holder.stdout.read(1)
        self.prefix = ["nsenter", "--net", f"--target={self.holder.pid}"]
        ip(f"link add {self.cable} type veth peer name eth0 netns {self.holder.pid}")
        ip(f"link set {self.cable} master switch up")
        ip(f"address add 10.0.0.{number}/24 dev eth0", self.prefix)
        ip("link set eth0 up", self.prefix)
        self.process: subprocess.Popen[bytes] | None = None

    def set_connected(self, is_connected: bool) -> None:
        """Packets vanish, and neither side is told."""
        ip(f"link set {self.cable} {'master switch' if is_connected else 'nomaster'}")

    def limit_sending(self, rate: str) -> None:
        shape = f"tc qdisc add dev eth0 root tbf rate {rate} burst 128kb latency 50ms"
        subprocess.check_call([*self.prefix, *shape.split()])

    def bytes_received(self) -> int:
        return int(json.loads(ip(f"-s -j link show {self.cable}"))[0]["stats64"]["tx"]["bytes"])

    def kill(self) -> None:
        if self.process:
            self.process.kill()
            self.process.wait()

    def remove(self) -> None:
        self.kill()
        ip(f"link delete {self.cable}")
        self.holder.kill()
        self.holder.wait()


class Lab:
    def __init__(self, agon: Path, folder: Path) -> None:
        self.agon, self.folder = agon.resolve(), folder
        self.nats = Host(2)
        self.workers: dict[str, Host] = {}
        setup = ["nats-config", str(folder / "nats"), "--listen", f"{NATS_ADDRESS}:{NATS_PORT}"]
        written = subprocess.check_output([self.agon, *setup, "--json"], stderr=subprocess.DEVNULL)
        self.url: str = json.loads(written)["url"]
        self.start_nats()

    def __enter__(self) -> Lab:
        return self

    def __exit__(self, *_: object) -> None:
        for host in [self.nats, *self.workers.values()]:
            host.remove()

    def school(self) -> School:
        return School(self.agon, self.folder, ["--nats", self.url])

    def start_nats(self) -> None:
        call = ["/usr/sbin/nats-server", "-c", str(self.folder / "nats/nats.conf")]
        with (self.folder / "nats.log").open("ab") as log:
            self.nats.process = subprocess.Popen([*self.nats.prefix, *call], stderr=log)
        for _ in range(100):
            with socket.socket() as probe:
                if probe.connect_ex((NATS_ADDRESS, NATS_PORT)) == 0:
                    return
            time.sleep(0.1)
        raise RuntimeError((self.folder / "nats.log").read_text())

    def kill_and_wipe_nats(self) -> None:
        self.nats.kill()
        shutil.rmtree(self.folder / "nats/store")

    def start_worker(self, name: str, places: int, core: int | None = None) -> Host:
        """With the cache that it had, if it has run before."""
        if name not in self.workers:
            self.workers[name] = Host(3 + len(self.workers))
        host = self.workers[name]
        pin = [] if core is None else ["taskset", "-c", str(core)]
        call = [str(self.agon), "worker", "--nats", self.url, "--name", name, f"-j{places}"]
        with (self.folder / f"{name}.log").open("ab") as log:
            host.process = subprocess.Popen(
                [*host.prefix, *pin, *call, "--languages", "cpp,python,rust", "--json"],
                env={**os.environ, "AGON_HOME": str(self.folder / name)},
                stdout=subprocess.PIPE,
                stderr=log,
                start_new_session=True,
            )
        assert host.process.stdout
        if not host.process.stdout.readline():
            raise RuntimeError((self.folder / f"{name}.log").read_text())
        return host


def write_sum(problems: Path, inputs: list[str], time_limit: str = "1s") -> None:
    """The answer is the sum of the numbers on an input's first line."""
    folder = problems / "sum"
    (folder / "tests").mkdir(parents=True)
    manifest = f'title = "Sum"\ntime_limit = "{time_limit}"\nmemory_limit = "256MiB"\n'
    (folder / "problem.toml").write_text(manifest)
    for number, text in enumerate(inputs):
        (folder / f"tests/{number}.in").write_text(text)
        answer = sum(map(int, text.partition("\n")[0].split()))
        (folder / f"tests/{number}.out").write_text(f"{answer}\n")
