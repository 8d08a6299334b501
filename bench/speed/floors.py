"""The least that each piece of work can cost, with no judge at all. Times are in seconds."""

from __future__ import annotations

import time
from collections.abc import Sequence
from pathlib import Path

from processes import execute, redirected
from workspace import PROGRAMS, Problem, Workspace, agon_command, compile_command, write


def spawn_from_python(space: Workspace, problem: Problem, source: Path) -> float:
    program, output = space.build(source), space.folder("floor") / "output"
    start = time.perf_counter()
    for given in problem.inputs:
        redirected([program], given, output)
    return time.perf_counter() - start


def spawn_from_c(space: Workspace, problem: Problem, source: Path) -> float:
    loop, output = space.build(PROGRAMS / "spawn_loop.c"), space.folder("floor") / "output"
    return execute([loop, space.build(source), output, *problem.inputs]).seconds


def run_and_cmp(space: Workspace, problem: Problem, source: Path) -> float:
    program, output = space.build(source), space.folder("floor") / "output"
    start = time.perf_counter()
    for given, answer in zip(problem.inputs, problem.answers):
        redirected([program], given, output)
        execute(["cmp", output, answer])
        # Some file systems flush a file that is rewritten in place, which would raise the floor.
        output.unlink()
    return time.perf_counter() - start


def precompile_header(space: Workspace) -> list[str]:
    """Returns the flags that use the header, and that fail where g++ would pass it over."""
    header = write(space.folder("header") / "all.h", "#include <bits/stdc++.h>\n")
    execute(agon_command("cpp", "precompile", main=header.name), cwd=header.parent)
    return ["-Werror=invalid-pch", "-include", str(header)]


def compile_only(space: Workspace, source: Path, precompiled: Sequence[str] = ()) -> float:
    return execute(compile_command(source, precompiled), cwd=space.folder("floor")).seconds
