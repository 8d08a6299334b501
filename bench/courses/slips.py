"""The usual slips of a C++ programmer, each made in one place of a right solution."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

# For each kind of slip: patterns, and what each becomes.
SLIPS = {
    "off by one": [
        (r" < ", " <= "),
        (r" <= ", " < "),
        (r" > ", " >= "),
        (r" >= ", " > "),
        (r" [+-] 1\b", ""),
        (r"(for \([a-z_ ]+ \w+ = )0;", r"\g<1>1;"),
        (r"(for \([a-z_ ]+ \w+ = )1;", r"\g<1>2;"),
        (r"\blower_bound\b", "upper_bound"),
        (r"\bupper_bound\b", "lower_bound"),
    ],
    "int for long long": [
        (r"\b(unsigned )?long long\b", "int"),
        (r"\b(\d+)U?LL\b", r"\1"),
        (r"\b__int128\b", "long long"),
    ],
    "missing reset": [
        (r"^(\s+)[\w.\[\]]+ = (0|-1|false|true|\{\}|INF\w*);$", r"\1;"),
        (r"^(\s+)[\w.\[\]]+\.(clear|assign|erase|pop|pop_back|pop_front)\(.*\);$", r"\1;"),
        (r"^(\s+)(fill|memset|iota)\(.*\);$", r"\1;"),
    ],
    "small array": [
        (r"^(const(?:expr)? int \w*(?:MAX|SIZE|LIMIT)\w* = )(.*);", r"\1(\2) / 2;"),
        (r"^(const(?:expr)? int (?:LOG|LEVELS|BITS)\w* = )(.*);", r"\1\2 - 2;"),
        (r"^(\s*[a-z][\w ]* \w+\[)(\w{2,})\]", r"\1\2 / 2]"),
        (r"\b4 \* (\w+)", r"2 * \1"),
    ],
    "dropped case": [
        (r"\bif \(.*\) \{$", "if (false) {"),
        (r" (&&|\|\|) [^&|()]+(?=\) \{$| &&| \|\|)", ""),
        (r"(?<=\()[^&|();]+ (&&|\|\|) ", ""),
        (r" % MOD\w*", ""),
    ],
}


@dataclass
class Mutant:
    kind: str
    # The line's number, and what it has become.
    name: str
    source: str


def mutants_of(source: str) -> Iterator[Mutant]:
    lines = source.splitlines()
    seen = set(enumerate(lines))
    for index, line in enumerate(lines):
        for kind, changed in slips_in(line):
            if (index, changed) not in seen:
                seen.add((index, changed))
                shown = changed.strip() if changed.strip() != ";" else f"without {line.strip()}"
                mutated = "\n".join([*lines[:index], changed, *lines[index + 1 :], ""])
                yield Mutant(kind, f"{index + 1}: {shown}", mutated)


def slips_in(line: str) -> Iterator[tuple[str, str]]:
    for kind, rules in SLIPS.items():
        for pattern, replacement in rules:
            for match in re.finditer(pattern, line):
                yield kind, line[: match.start()] + match.expand(replacement) + line[match.end() :]
