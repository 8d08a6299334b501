"""With --check, compiles Python sources and runs nothing. Otherwise runs one."""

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
    """For a `run` command in the user's settings that starts here, with -S."""
    import runpy
    import site

    build = sys.path[0]
    path = f"{build}/{name}"
    site.main()
    sys.path[0] = f"{build}/.agon"
    runpy.run_path(f"{build}/.agon/sitecustomize.py")
    sys.path.insert(0, path.rpartition("/")[0])
    del sys.argv[0]
    runpy.run_path(path, run_name="__main__")


if sys.argv[1] == "--check":
    check(sys.argv[2:])
else:
    run(sys.argv[1])
