"""Compiles the Rust programs in problems/ into one executable, for a package to carry.

Usage: prebuild.py FOLDER [RUSTC FLAG...]

judge/src/engine/prebuilt.rs reads the folder, and describes it.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PROBLEMS = ROOT / "problems"
KIT = ROOT / "judge/kit/rust"
# Each kind is a library of its own, in the edition with which the judge would compile it.
EDITIONS = {"plain": "2021", "with-kit": "2024"}

# A program's `main` is private to its module, so the module gets a way in.
ENTRY = """
pub fn agon_entry() -> std::process::ExitCode {
    std::process::Termination::report(main())
}
"""

DISPATCH = """
fn main() -> std::process::ExitCode {
    match std::env::var("AGON_PREBUILT_PROGRAM").as_deref() {
        ARMS
        other => panic!("no such prebuilt program: {other:?}"),
    }
}
"""


@dataclass
class Program:
    module: str
    main: Path
    # What a grader calls.
    solution: Path | None

    @property
    def kind(self) -> str:
        return "with-kit" if b"kit::" in self.main.read_bytes() else "plain"


def can_be_module(source: Path) -> bool:
    """Not one that needs other files, or needs to be the top of its crate."""
    return not re.search(rb"\bmod \w+;|\bcrate::", source.read_bytes())


def find_programs() -> list[Program]:
    programs = []
    for number, source in enumerate(filter(can_be_module, sorted(PROBLEMS.glob("*/**/*.rs")))):
        path = source.relative_to(PROBLEMS)
        # The words only help whoever reads a panic or a compiler's error.
        module = "_".join([f"p{number}", *re.findall("[a-z0-9]+", str(path.with_suffix("")))])
        problem, place = path.parts[:2]
        grader = PROBLEMS / problem / "graders/grader.rs"
        if place == "solutions" and grader.exists():
            programs.append(Program(module, grader, source))
        elif place != "graders" and b"fn main" in source.read_bytes():
            programs.append(Program(module, source, None))
    return programs


def copy_sources(program: Program, folder: Path) -> None:
    folder.mkdir(parents=True)
    shutil.copyfile(program.main, folder / "main.rs")
    if program.solution:
        shutil.copyfile(program.solution, folder / "solution.rs")


def write_library(copies: Path, crate: Path) -> None:
    """Makes a module of each program's folder."""
    shutil.copytree(copies, crate)
    modules = sorted(folder.name for folder in crate.iterdir())
    for module in modules:
        main = crate / module / "main.rs"
        main.with_name("mod.rs").write_bytes(main.read_bytes() + ENTRY.encode())
    (crate / "lib.rs").write_text("".join(f"pub mod {module};\n" for module in modules))


def crate_name(kind: str) -> str:
    return kind.replace("-", "_")


def dispatcher(programs: list[Program]) -> str:
    arms = (
        f'Ok("{one.kind}/{one.module}") => {crate_name(one.kind)}::{one.module}::agon_entry(),'
        for one in programs
    )
    return DISPATCH.replace("ARMS", "\n".join(arms))


def build(bundle: Path, scratch: Path, flags: list[str]) -> None:
    def rustc(edition: str, libraries: list[str], *arguments: str) -> None:
        externs = [f"--extern={name}=lib{name}.rlib" for name in libraries]
        options = ["--edition", edition, "-O", "--cfg=ONLINE_JUDGE", "-L.", *externs, *flags]
        subprocess.run(["rustc", *options, *arguments], cwd=scratch, check=True)

    def compile_library(name: str, edition: str, libraries: list[str]) -> None:
        rustc(edition, libraries, "--crate-type=rlib", f"--crate-name={name}", f"{name}/lib.rs")

    def compile_kind(kind: str) -> None:
        write_library(bundle / kind, scratch / crate_name(kind))
        compile_library(crate_name(kind), EDITIONS[kind], ["kit"])

    programs = find_programs()
    for program in programs:
        copy_sources(program, bundle / program.kind / program.module)
    shutil.copytree(KIT, bundle / "kit")
    shutil.copytree(KIT, scratch / "kit")
    compile_library("kit", "2024", [])
    with ThreadPoolExecutor() as pool:
        list(pool.map(compile_kind, EDITIONS))
    (scratch / "main.rs").write_text(dispatcher(programs))
    libraries = [crate_name(kind) for kind in EDITIONS]
    rustc("2024", libraries, "-o", str(bundle / "executable"), "main.rs")


def main() -> None:
    bundle = Path(sys.argv[1]).resolve()
    shutil.rmtree(bundle, ignore_errors=True)
    with tempfile.TemporaryDirectory() as scratch:
        build(bundle, Path(scratch), sys.argv[2:])


if __name__ == "__main__":
    main()
