"""Runs a Python submission with contest settings, or with --check only compiles it."""

import site
import sys


def check(paths: "list[str]") -> None:
    for path in paths:
        with open(path, "rb") as file:
            try:
                compile(file.read(), path, "exec")
            except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
                sys.excepthook(type(error), error.with_traceback(None), None)
                sys.exit(1)


def run(name: str) -> None:
    path = f"{sys.path[0]}/{name}"
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec")
    sys.path[0] = path.rpartition("/")[0]
    # Under -S, installed packages' start-up hooks do not run on the student's time.
    sys.path.extend(site.getsitepackages())
    site.setquit()
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)
    # The memory limit, not a count of calls, is what should stop recursion.
    sys.setrecursionlimit(10**9 if sys.implementation.name == "cpython" else 10**6)
    del sys.argv[0]
    main = type(sys)("__main__")
    main.__file__ = path
    sys.modules["agon_python"] = sys.modules["__main__"]
    sys.modules["__main__"] = main
    try:
        exec(code, main.__dict__)
    except Exception as error:
        # The trace starts at the student's code.
        trace = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(trace), trace)
        sys.exit(1)


if sys.argv[1] == "--check":
    check(sys.argv[2:])
else:
    run(sys.argv[1])
