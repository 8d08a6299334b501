"""Python imports this before it runs a submission. It sets what a contest needs, and leaves."""

import os
import site
import sys


def use_libraries(folders: "list[str]") -> None:
    """Gives the packages of the user's own `python3`, which may be a virtual environment's."""
    known = site.getsitepackages()
    sys.path[:] = [folder for folder in sys.path if folder not in known]
    for folder in folders:
        if folder in known:
            sys.path.append(folder)
        else:
            site.addsitedir(folder)


if os.environ.pop("PYTHONPATH", None):
    sys.path.remove(os.path.dirname(__file__))
# After the standard library, so that an old solution called heapq.py changes nothing.
if os.path.isdir(own_modules := os.path.dirname(os.path.dirname(__file__)) + "/agon_modules"):
    sys.path.append(own_modules)
if libraries := os.environ.pop("AGON_LIBRARIES", ""):
    use_libraries(libraries.split("\n"))
if hasattr(sys, "set_int_max_str_digits"):
    sys.set_int_max_str_digits(0)
# The memory limit, not a count of calls, is what should stop recursion.
sys.setrecursionlimit(10**9 if sys.implementation.name == "cpython" else 10**6)
# A diagnosis asks whether the calls go deeper than this.
if depth := os.environ.pop("AGON_RECURSION_LIMIT", ""):
    sys.setrecursionlimit(int(depth))
    vars(sys)["setrecursionlimit"] = lambda _: None
