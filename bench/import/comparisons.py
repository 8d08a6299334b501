"""Makes a package of each of problemtools' cases for the default validator, for run.py to judge.

Usage: python3 bench/import/comparisons.py PROBLEMTOOLS/tests/default_validator_tests DIR
"""

import json
import sys
from pathlib import Path

LABELS = {"42": "accepted", "43": "wrong_answer"}


def package(case: Path, label: str) -> dict[str, bytes]:
    args = case / "args.txt"
    flags = " ".join(args.read_text().split()) if args.exists() else ""
    output = (case / "user.out").read_bytes()
    return {
        "problem.yaml": f"validator_flags: {json.dumps(flags)}\n".encode(),
        ".timelimit": b"2\n",
        "data/secret/1.in": b"\n",
        "data/secret/1.ans": (case / "judge.ans").read_bytes(),
        f"submissions/{label}/a.py": f"import sys\nsys.stdout.buffer.write({output!r})\n".encode(),
    }


def main() -> None:
    cases, folder = map(Path, sys.argv[1:])
    for code in sorted(cases.glob("*/expected_exit_code.txt")):
        label = LABELS.get(code.read_text().strip())
        for name, content in package(code.parent, label).items() if label else []:
            path = folder / code.parent.name / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)


if __name__ == "__main__":
    main()
