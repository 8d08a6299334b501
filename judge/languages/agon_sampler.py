"""Follows sitecustomize.py for a program that was too slow. On a timer, it appends the program's
stack to a file, in the format of `faulthandler`."""

import atexit
import builtins
import faulthandler
import os
import signal
import sys
from types import FrameType

DEEPEST = 100
samples = os.open("agon_samples", os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600)
real_input, real_print = input, print


# A built-in function has no frame, so these stand for the two in a sample.
def agon_input(*prompt: object) -> str:
    return real_input(*prompt)


def agon_print(*values: object, **options: object) -> None:
    real_print(*values, **options)  # type: ignore[call-overload]


def take_sample(_: int, frame: "FrameType | None") -> None:
    lines = ["Stack:\n"]
    while frame and len(lines) <= DEEPEST:
        code = frame.f_code
        lines.append(f'  File "{code.co_filename}", line {frame.f_lineno} in {code.co_name}\n')
        frame = frame.f_back
    os.write(samples, "".join(lines).encode("ascii", "backslashreplace"))


def start_sampling() -> None:
    timer, alarm, period = signal.ITIMER_PROF, signal.SIGPROF, 0.004
    if "AGON_SAMPLE_WAITING" in os.environ:
        timer, alarm, period = signal.ITIMER_REAL, signal.SIGALRM, 0.1
    if sys.implementation.name == "cpython":
        # A handler in Python would run only at the next call or jump, which may be lines later.
        faulthandler.register(alarm, samples, all_threads=False)
    else:
        # PyPy's faulthandler knows only the line on which each function starts.
        signal.signal(alarm, take_sample)
    vars(builtins).update(input=agon_input, print=agon_print)
    atexit.register(signal.setitimer, timer, 0)
    signal.setitimer(timer, period, period)


start_sampling()
