"""Prints one C++ program that runs the lessons' code. Run it from the top of a clone.

Usage: join.py [LESSON...]

Each lesson gets a namespace, with its `cpp` blocks and the `check()` of tests/lessons/NAME.cpp.
"""

import re
import sys
from pathlib import Path

LESSONS = Path("problems/lessons")


def code_of(name: str, language: str) -> str:
    text = (LESSONS / f"{name}.{language}.md").read_text(encoding="utf-8")
    return "\n".join(re.findall(r"^```cpp\n(.*?)^```", text, re.MULTILINE | re.DOTALL))


def main() -> None:
    names = sys.argv[1:] or sorted(path.name.split(".")[0] for path in LESSONS.glob("*.en.md"))
    print("#include <bits/stdc++.h>\nusing namespace std;")
    calls = []
    for name in names:
        code = code_of(name, "en")
        if not code or code != code_of(name, "el"):
            sys.exit(f"{name} must have code, and the same code in both languages")
        checks = Path(f"tests/lessons/{name}.cpp").read_text(encoding="utf-8")
        namespace = "lesson_" + name.replace("-", "_")
        print(f"namespace {namespace} {{\n{code}\n{checks}}}")
        calls.append(f'    {namespace}::check();\n    cout << "{name}" << endl;\n')
    print(f"int main() {{\n{''.join(calls)}}}")


if __name__ == "__main__":
    main()
