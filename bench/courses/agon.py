"""Runs the agon binary on the problems of the clone that is the current folder."""

from __future__ import annotations

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

Document = dict[str, Any]

BINARY = os.environ.get("AGON", "target/release/agon")
# Holds the cache, and what the scripts remember between runs.
HOME = Path(os.environ.get("AGON_HOME", "target/bench/courses")).resolve()
PROBLEMS = Path("problems")


def chosen_problems() -> list[Path]:
    """Those that the command line names, or else all."""
    named = [PROBLEMS / name for name in sys.argv[1:]]
    return named or sorted(manifest.parent for manifest in PROBLEMS.glob("*/problem.toml"))


@contextmanager
def new_home() -> Iterator[str]:
    """That of a user who has saved no counterexample, with the shared cache."""
    (HOME / "cache").mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        (Path(home) / "cache").symlink_to(HOME / "cache")
        yield home


def precompile() -> None:
    """Otherwise each C++ build would take seconds."""
    subprocess.run([BINARY, "precompile"], env={**os.environ, "AGON_HOME": str(HOME)}, check=True)


def agon(*arguments: str | Path) -> Document:
    command: list[str | Path] = [BINARY, *arguments, "--json", "--lang", "en"]
    with new_home() as home:
        environment = {**os.environ, "AGON_HOME": home}
        done = subprocess.run(command, env=environment, capture_output=True, check=False)
    document: Document = json.loads(done.stdout)
    if "error" in document:
        sys.exit(f"agon {' '.join(map(str, arguments))}: {document['error']}")
    return document
