"""A temporary folder in which programs are built and problems are written."""

from __future__ import annotations

import os
import re
import tempfile
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from processes import Failure, execute, redirected

REPOSITORY = Path(__file__).resolve().parents[2]
PROGRAMS = Path(__file__).resolve().parent / "programs"
# Agon trusts a file's size and date only once the file is three seconds old.
SETTLING_SECONDS = 3.2


def write(path: Path, text: str) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def settle() -> None:
    """Lets new tests grow old enough to be cached, and reach the disk before anything is timed."""
    start = time.monotonic()
    os.sync()
    time.sleep(max(0.0, start + SETTLING_SECONDS - time.monotonic()))


def agon_command(language: str, key: str, **values: str | Sequence[str]) -> list[str]:
    """A command of builtin.toml. Placeholders that have no value are left out."""
    path = REPOSITORY / "judge/languages/builtin.toml"
    section = path.read_text().partition(f"[languages.{language}]")[2].partition("\n[")[0]
    found = re.search(rf'^{key} = "(.*)"$', section, re.MULTILINE)
    if not found:
        raise Failure(f"{path} has no `{key}` for {language}")
    words: list[str] = []
    for word in found[1].split():
        value = values.get(word[1:-1], ()) if re.fullmatch(r"\{\w+\}", word) else word
        words += [value.format_map(values)] if isinstance(value, str) else value
    return words


def compile_command(source: Path, precompiled: Sequence[str] = ()) -> list[str]:
    """Builds `program` in the current folder, with Agon's flags."""
    language = source.suffix[1:]
    static = agon_command(language, "static_flags")
    return agon_command(
        language, "compile", sources=[str(source)], static=static, precompiled=precompiled
    )


@dataclass(frozen=True)
class Problem:
    folder: Path
    inputs: Sequence[Path]

    @property
    def answers(self) -> list[Path]:
        return [path.with_suffix(".out") for path in self.inputs]


class Workspace:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.built: dict[Path, Path] = {}

    def folder(self, name: str) -> Path:
        """A new, empty folder whose name has only letters and digits, as some peers demand."""
        folder = Path(tempfile.mkdtemp(dir=self.root)) / name
        folder.mkdir()
        return folder

    def build(self, source: Path) -> Path:
        if source not in self.built:
            folder = self.folder("build")
            execute(compile_command(source), cwd=folder)
            self.built[source] = folder / "program"
        return self.built[source]

    def variant(self, source: Path, before: str = "", after: str = "") -> Path:
        return write(self.folder("source") / source.name, before + source.read_text() + after)

    def problem(
        self,
        tests: Iterable[tuple[str, str]],
        time_limit: str = "10s",
        memory_limit: str = "256MiB",
        output_limit: str = "64MiB",
    ) -> Problem:
        """A problem with these inputs and answers."""
        folder = self.folder("problem")
        write(
            folder / "problem.toml",
            f'title = "Benchmark"\ntime_limit = "{time_limit}"\n'
            f'memory_limit = "{memory_limit}"\noutput_limit = "{output_limit}"\n',
        )
        inputs = []
        for number, (given, answer) in enumerate(tests):
            inputs.append(write(folder / f"tests/{number:05}.in", given))
            write(inputs[-1].with_suffix(".out"), answer)
        return Problem(folder, inputs)

    def solved(self, inputs: Iterable[str], solution: Path, output_limit: str = "64MiB") -> Problem:
        """A problem whose answers the solution writes."""
        tests = ((given, "") for given in inputs)
        problem = self.problem(tests, time_limit="60s", output_limit=output_limit)
        for given, answer in zip(problem.inputs, problem.answers):
            redirected([self.build(solution)], given, answer)
        return problem

    def sums(self, count: int) -> Problem:
        """Tiny tests for add.c, no two alike."""
        return self.problem((f"{n} {count}\n", f"{n + count}\n") for n in range(count))

    def spaced_numbers(self) -> Path:
        """numbers.c, with a space at the end of every line."""
        return self.variant(PROGRAMS / "numbers.c", before='#define LINE_END " \\n"\n')
