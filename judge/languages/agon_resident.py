"""Runs a validator on many inputs, in a forked child for each, so that Python starts only once.

The arguments are the validator's path and its own arguments. Standard input is a file that Agon
fills before each request. A request is a line with the seconds of CPU time allowed. The reply is a
line with the child's wait status and its CPU time.
"""

import gc
import os
import signal
import sys
import types

REQUESTS, REPLIES = 3, 4
# Importing these takes longer than most validators do.
WORTH_LOADING = ("re", "argparse", "collections", "decimal", "fractions", "string", "typing")
MOST_SECONDS_ASLEEP = 30


def serve() -> float:
    """Returns only in a child, with the CPU time that it is allowed."""
    while request := os.read(REQUESTS, 100):
        child = os.fork()
        if child == 0:
            return float(request)
        _, status, usage = os.wait4(child, 0)
        os.write(REPLIES, b"%d %f\n" % (status, usage.ru_utime + usage.ru_stime))
    os._exit(0)


def leave_quickly(code: object) -> None:
    """Python's tidying up takes longer than the rest, and matters only if threads are left."""
    if isinstance(code, int) and "threading" not in sys.modules:
        os._exit(code)


def run(path: str) -> None:
    sys.path[0] = os.path.dirname(path)
    with open(path, "rb") as source:
        code = compile(source.read(), path, "exec", dont_inherit=True)
    for name in set(WORTH_LOADING).intersection(code.co_names):
        __import__(name)
    # The collector would otherwise make each child copy every page.
    gc.freeze()

    signal.setitimer(signal.ITIMER_PROF, serve())
    signal.alarm(MOST_SECONDS_ASLEEP)
    os.closerange(REQUESTS, REPLIES + 1)
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 1)
    os.dup2(nowhere, 2)
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = path
    try:
        exec(code, vars(main))
    except SystemExit as ending:
        leave_quickly(ending.code)
        raise
    leave_quickly(0)


del sys.argv[0]
run(sys.argv[0])
