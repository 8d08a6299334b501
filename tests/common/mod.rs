//! Drives the real binary in a temporary folder with its own `AGON_HOME`.

#![allow(dead_code, reason = "each test binary uses a part")]

use std::fs;
use std::io::Write;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use serde_json::Value;

pub const MANIFEST: &str = "title = \"Sum\"\ntime_limit = \"1s\"\nmemory_limit = \"256MiB\"\n";
pub const SUM_IN_C: &str = "#include <stdio.h>\nint main(void) { long a, b; scanf(\"%ld %ld\", &a, &b); printf(\"%ld\\n\", a + b); }\n";

pub struct Desk(tempfile::TempDir);

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With the smallest problem in `sum/`, and a right solution in `sum.c`.
    pub fn with_sum() -> Self {
        let desk = Self::new();
        desk.write("sum/problem.toml", MANIFEST)
            .write("sum/tests/1.in", "1 2\n")
            .write("sum/tests/1.out", "3\n")
            .write("sum.c", SUM_IN_C);
        desk
    }

    /// Shares builds and generated tests with the other desks that ask, so that a program is
    /// compiled once. Not for a test that looks into the cache, damages it, or needs it empty.
    pub fn sharing_cache(self) -> Self {
        fs::create_dir_all(self.path("home/cache")).unwrap();
        symlink(shared_cache(), self.path("home/cache/v1")).unwrap();
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_agon"));
        command.args(args).current_dir(self.0.path()).stdin(Stdio::null());
        command
            .env("AGON_HOME", self.path("home"))
            .env("LC_ALL", "C.UTF-8")
            .env_remove("AGON_PROBLEMS");
        command
    }

    /// `wrapper`, with one of this desk's commands as its last arguments.
    pub fn wrapping(&self, mut wrapper: Command, agon: &Command) -> Command {
        wrapper.arg(agon.get_program()).args(agon.get_args()).current_dir(self.0.path());
        wrapper.envs(agon.get_envs().filter_map(|(name, value)| Some((name, value?))));
        wrapper
    }

    pub fn agon(&self, args: &[&str]) -> Ran {
        Ran::of(&mut self.command(args), "")
    }
}

impl Ran {
    pub fn of(command: &mut Command, input: &str) -> Self {
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        // The command may end without reading it.
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output = child.wait_with_output().unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Self {
            code: output.status.code().unwrap_or(-1),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "{}\n{}", self.stdout, self.stderr);
        self
    }

    /// On either stream, wherever the lines were wrapped.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        let squeezed = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        let all = format!("{}\n{}", self.stdout, self.stderr);
        assert!(squeezed(&all).contains(&squeezed(text)), "no {text:?} in:\n{all}");
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }
}

/// A folder that lasts as long as this process, so nothing in it comes from an older Agon.
fn shared_cache() -> &'static Path {
    static FOLDER: OnceLock<PathBuf> = OnceLock::new();
    extern "C" fn remove() {
        let _ = FOLDER.get().map(fs::remove_dir_all);
    }
    FOLDER.get_or_init(|| {
        // SAFETY: `remove` does not unwind, and reads only a static, which is never dropped.
        unsafe { libc::atexit(remove) };
        tempfile::tempdir().unwrap().keep()
    })
}

/// A file of the repository, as an argument.
pub fn repository(path: &str) -> String {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path).to_str().unwrap().to_owned()
}

/// Whether a test must return early for want of these programs.
pub fn lacks(programs: &[&str]) -> bool {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let is_missing = |program: &&&str| {
        !std::env::split_paths(&path).any(|folder| folder.join(program).is_file())
    };
    programs
        .iter()
        .find(is_missing)
        .inspect(|program| skip(&format!("{program} is not installed")))
        .is_some()
}

/// Says that the test was skipped, past the harness's capture. With `AGON_NO_SKIP` set it fails.
pub fn skip(reason: &str) {
    assert!(std::env::var_os("AGON_NO_SKIP").is_none(), "cannot skip: {reason}");
    say_skipped(reason);
}

fn say_skipped(reason: &str) {
    let name = std::thread::current().name().unwrap_or_default().to_owned();
    let _ = writeln!(std::io::stderr(), "skipped {name}: {reason}");
}

/// Whether `AGON_EXHAUSTIVE=1` asks for the slow tests, and for every case of each matrix.
pub fn is_exhaustive() -> bool {
    std::env::var_os("AGON_EXHAUSTIVE").is_some_and(|value| value == "1")
}

/// Whether a slow test must return early. The machine lacks nothing, so `AGON_NO_SKIP` allows it.
pub fn skips_slow_test() -> bool {
    if !is_exhaustive() {
        say_skipped("it is slow, and runs with AGON_EXHAUSTIVE=1");
    }
    !is_exhaustive()
}

/// The first `count` cases, or all of them in an exhaustive run.
pub fn first_or_all<T>(count: usize, cases: impl IntoIterator<Item = T>) -> Vec<T> {
    let count = if is_exhaustive() { usize::MAX } else { count };
    cases.into_iter().take(count).collect()
}

/// Whether a test must return early for want of user and mount namespaces of its own.
pub fn cannot_stage() -> bool {
    if lacks(&["unshare", "mount"]) {
        return true;
    }
    let probe = Command::new("unshare").args(["-Urm", "true"]).output().unwrap();
    if !probe.status.success() {
        skip("user namespaces are refused");
    }
    !probe.status.success()
}

/// What a reader of the PDF can select and copy.
pub fn pdf_text(file: &Path) -> String {
    let mut command = Command::new("pdftotext");
    let ran = Ran::of(command.arg("-layout").arg(file).arg("-"), "").exits(0);
    assert_eq!(ran.stderr, "");
    ran.stdout.split_whitespace().collect::<Vec<_>>().join(" ")
}
