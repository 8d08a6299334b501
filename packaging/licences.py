"""Prints the licences of all that a packaged executable holds. Usage: licences.py TARGET"""

import json
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
COMMON_LICENCES = Path("/usr/share/common-licenses")
LICENCE_FILE = re.compile(r"licen[cs]e|copying|copyright|notice|\bOFL\b", re.IGNORECASE)
RULE = "=" * 80

INTRODUCTION = """\
Agon's own licence is in LICENSE. This file has those of the libraries in its executable.
Η άδεια του ίδιου του Agon είναι στο LICENSE. Εδώ είναι οι άδειες των βιβλιοθηκών του.
"""

GLIBC = """\
The GNU C Library (LGPL-2.1-or-later), https://www.gnu.org/software/libc/
It is linked statically. To link another version, build Agon from its source, which whoever gave
you this package has."""

RUST = "The Rust standard library (MIT OR Apache-2.0), by the Rust Project Developers"


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], cwd=ROOT, text=True)


def linked_crates(target: str) -> list[dict[str, Any]]:
    """Not Agon's own, nor those that only run while it is compiled."""
    edges = "--edges=normal,no-proc-macro"
    tree = cargo("tree", f"--target={target}", edges, "--prefix=none", "--format={p}")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    metadata = json.loads(cargo("metadata", "--format-version=1", f"--filter-platform={target}"))
    return [
        crate
        for crate in metadata["packages"]
        if crate["source"] and (crate["name"], f"v{crate['version']}") in linked
    ]


def licence_texts(crate: dict[str, Any]) -> Iterator[str]:
    folder = Path(crate["manifest_path"]).parent
    for path in sorted(folder.glob("**/*")):
        if path.is_file() and LICENCE_FILE.search(str(path.relative_to(folder))):
            yield path.read_text(encoding="utf-8", errors="replace").strip()


def mit_without_holder() -> str:
    """For a crate that names this licence and carries no copy. Its title says whose it is."""
    own = (ROOT / "LICENSE").read_text(encoding="utf-8")
    return re.sub(r"Copyright .*\n\n", "", own).strip()


def title(crate: dict[str, Any]) -> str:
    authors = ", ".join(crate["authors"]) or crate["repository"]
    return f"{crate['name']} {crate['version']} ({crate['license']}), by {authors}"


def main() -> None:
    # Many crates share a text word for word, so each text stands once, under all their names.
    users_of: dict[str, list[str]] = defaultdict(list)
    users_of[(COMMON_LICENCES / "LGPL-2.1").read_text()].append(GLIBC)
    apache = (COMMON_LICENCES / "Apache-2.0").read_text()
    users_of[apache].append(RUST)
    for crate in linked_crates(sys.argv[1]):
        texts = list(licence_texts(crate))
        if crate["license"] == "MIT" and not any("sublicense" in text for text in texts):
            texts.append(mit_without_holder())
        if not texts and "Apache-2.0" not in crate["license"]:
            sys.exit(f"{crate['name']} carries no text of its licence: add one to {__file__}")
        for text in dict.fromkeys(texts or [apache]):
            users_of[text].append(title(crate))
    users_of[(ROOT / "web/dist/licences.txt").read_text(encoding="utf-8")].append("The web page")

    print(INTRODUCTION)
    for text, users in users_of.items():
        print(RULE, *users, RULE, "", text, "", sep="\n")


if __name__ == "__main__":
    main()
