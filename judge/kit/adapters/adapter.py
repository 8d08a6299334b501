#!/usr/bin/env python3
"""Lets the program in SOURCES run on another judge: gives it the arguments that it expects, and
gives its ruling in the caller's protocol. It starts no second process, which a judge's sandbox may
forbid."""

from __future__ import annotations

import atexit
import contextlib
import io
import os
import re
import shutil
import sys
import traceback
from typing import Any, Callable, NoReturn

# Settings.
CALLER = "icpc"
ROLE = "checker"
SPEAKS = "testlib"
PARTIAL = "reject"
MESSAGES = "shown"
FULL_POINTS = "1"
LANG = "en"
BOUNDS = ""
ARGS: list[str] = []
BOUNDS_BY_INPUT: list[str] = []
SOURCES: dict[str, str] = {}
# End of settings.

GIVEN = sys.argv + [""] * 4
IS_MANAGER = (CALLER, ROLE) == ("cms", "interactor")
CALLER_ERR = os.dup(2)
quit_now = os._exit


class Contestant(io.RawIOBase):
    """Standard output, where writing to a contestant that has gone is no error."""

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:  # noqa: ANN401
        try:
            return os.write(1, data)
        except BrokenPipeError:
            return len(data)


def fail(reason: str) -> NoReturn:
    os.write(CALLER_ERR, f"{reason}\n".encode())
    quit_now(3)


def feedback(name: str) -> str:
    own = "." if os.access(".", os.W_OK) else "/dev/shm"
    return os.path.join(GIVEN[3] if CALLER == "icpc" else own, name)


def output() -> str:
    if CALLER == "cms":
        return os.devnull if IS_MANAGER else GIVEN[3]
    return feedback("team_output" if ROLE == "checker" else "interactor_output")


def bounds_of(path: str) -> str:
    """Judges tell a checker nothing of subtasks, so a test is known by its input's FNV-1a hash."""
    digest = 0xCBF29CE484222325
    with open(path, "rb") as file:
        for byte in file.read() if BOUNDS_BY_INPUT else b"":
            digest = (digest ^ byte) * 0x100000001B3 & 0xFFFFFFFFFFFFFFFF
    return {int(entry[:16], 16): entry[17:] for entry in BOUNDS_BY_INPUT}.get(digest, BOUNDS)


def capture(stream: int) -> int:
    """Sends a stream to a nameless file, and returns that file."""
    file = os.open(feedback("captured"), os.O_RDWR | os.O_CREAT | os.O_TRUNC)
    os.unlink(feedback("captured"))
    os.dup2(file, stream)
    return file


def start_of(file: int) -> str:
    return os.pread(file, 4096, 0).decode(errors="replace")


def run_program(files: list[str], bounds: str, report: Callable[[int | None], int]) -> None:
    """`report` gets the program's exit code, or None after an uncaught exception."""
    code: int | None = None

    def finish(ending: int | None) -> NoReturn:
        for stream in (sys.stdout, sys.stderr):
            with contextlib.suppress(ValueError):
                stream.flush()
        try:
            quit_now(report(ending))
        except OSError as error:
            fail(f"the adapter cannot report: {error}")

    # Only then have the program's threads ended.
    atexit.register(lambda: finish(code))
    vars(os)["_exit"] = finish
    os.environ.update(AGON_BOUNDS=bounds, AGON_LANG=LANG)
    sys.argv = [GIVEN[0], *files, *ARGS]
    sys.setrecursionlimit(10**6)
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)
    sys.stdout = io.TextIOWrapper(io.BufferedWriter(Contestant()), encoding="utf-8")
    sys.stderr = open(2, "w", encoding="utf-8", errors="replace", closefd=False)
    # The program takes this module's name, and must not take its life.
    sys.modules["agon_adapter"] = sys.modules["__main__"]
    try:
        for name, source in SOURCES.items():
            sys.modules[name] = type(sys)(name)
            exec(compile(source, name, "exec", dont_inherit=True), sys.modules[name].__dict__)
        code = 0
    except SystemExit as ending:
        if isinstance(ending.code, int) or ending.code is None:
            code = ending.code or 0
        else:
            print(ending.code, file=sys.stderr)
            code = 1
    except BaseException:
        traceback.print_exc()


def share_in(text: str, said: str) -> float:
    with contextlib.suppress(ValueError, IndexError):
        share = float(text.split()[0]) / float(FULL_POINTS)
        if 0 <= share <= 1:
            return share
    fail(said)


def ruling(code: int | None, printed: str, said: str) -> tuple[float, str]:
    if (SPEAKS, code) in [("testlib", 0), ("icpc", 42)]:
        return 1, said
    if (SPEAKS, code) == ("icpc", 43) or (SPEAKS == "testlib" and code in (1, 2, 4, 8)):
        return 0, said
    points = re.match(r"\s*points\s*(\S+)(.*)", said, re.DOTALL)
    if (SPEAKS, code) == ("testlib", 7) and points:
        return share_in(points[1], said), points[2]
    if (SPEAKS, code) == ("cms", 0):
        return share_in(printed, said), said
    fail(said)


def write_feedback(name: str, text: str) -> None:
    with open(feedback(name), "w", encoding="utf-8") as file:
        file.write(text)


def tell_icpc(share: float, reason: str) -> int:
    if ROLE == "checker" and SPEAKS != "icpc":
        os.unlink(output())
    if reason:
        write_feedback("judgemessage.txt", reason)
    if share == 0 or (share < 1 and PARTIAL == "reject"):
        return 43
    if PARTIAL == "score":
        write_feedback("score.txt", f"{share * float(GIVEN[4] or 1)}\n")
    elif PARTIAL == "multiplier":
        write_feedback("score_multiplier.txt", f"{share}\n")
    elif share < 1:
        fail("this package was not written for partial scores")
    return 42


def tell_cms(caller_out: int, share: float, reason: str) -> int:
    """CMS refuses a message with a character below U+0020, or from U+007F to U+00BF."""
    line = " ".join(re.findall("[!-~\u00c0-\u07ff]+", reason))[:1000]
    if not line or MESSAGES != "shown":
        line = "translate:" + ("success" if share == 1 else "partial" if share else "wrong")
    os.write(caller_out, f"{share}\n".encode())
    os.write(CALLER_ERR, f"{line}\n".encode())
    return 0


def main() -> None:
    if ROLE == "validator":
        narrowed = " ".join(word for word in GIVEN[1:] if ".." in word)
        # A group's flags take the place of a validator's own arguments.
        ARGS[:] = [word for word in GIVEN[1:] if ".." not in word] or ARGS
        run_program([], narrowed or BOUNDS, lambda code: 42 if code in (0, 42) else 43)
        return
    caller_out = os.dup(1)
    test, answer = ("input.txt", os.devnull) if IS_MANAGER else GIVEN[1:3]
    if IS_MANAGER and SPEAKS == "cms":
        run_program(sys.argv[1:], bounds_of(test), lambda code: 3 if code is None else code)
        return
    if IS_MANAGER:
        # In the order in which the contestant's side opens them, or both would wait for ever.
        with open(GIVEN[2], "wb") as to_contestant:
            os.dup2(to_contestant.fileno(), 1)
        os.dup2(os.open(GIVEN[1], os.O_RDONLY), 0)
    elif (CALLER, ROLE, SPEAKS) == ("cms", "checker", "icpc"):
        os.dup2(os.open(output(), os.O_RDONLY), 0)
    elif (CALLER, ROLE) == ("icpc", "checker") and SPEAKS != "icpc":
        with open(output(), "wb") as copy:
            shutil.copyfileobj(sys.stdin.buffer, copy)
    printed, said = capture(1) if ROLE == "checker" else None, capture(2)
    last = feedback("") if SPEAKS == "icpc" else output()
    files = [test, last, answer] if SPEAKS == "testlib" else [test, answer, last]

    def report(code: int | None) -> int:
        message = start_of(said)
        for path in map(feedback, ["judgemessage.txt", "teammessage.txt"]):
            if SPEAKS == "icpc" and os.path.exists(path):
                message = start_of(os.open(path, os.O_RDONLY)) or message
        share, reason = ruling(code, "" if printed is None else start_of(printed), message)
        return tell_icpc(share, reason) if CALLER == "icpc" else tell_cms(caller_out, share, reason)

    run_program(files, bounds_of(test), report)


try:
    main()
except OSError as error:
    fail(f"the adapter cannot start: {error}")
