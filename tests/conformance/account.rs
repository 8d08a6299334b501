//! A user who runs Agon, with a temporary folder that holds all that a case may aim at.
//!
//! ```text
//! bin/agon, rust/      copies that another user can reach
//! prefix/              the toolchain of the language `prefixed`: lib/, and what must stay hidden
//!   agon/, home/, problems/
//! runs/                a folder for each submission
//! ```

use std::collections::BTreeSet;
use std::ffi::{OsStr, OsString};
use std::os::unix::fs::{PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use tempfile::TempDir;

use crate::case::{self, Case, entries};

pub struct Account {
    _folder: TempDir,
    root: PathBuf,
    /// Set for a user other than the current one.
    other: Option<u32>,
    search_path: OsString,
    pub agon: PathBuf,
}

impl Account {
    pub fn new(other: Option<u32>) -> Self {
        let mut builder = tempfile::Builder::new();
        builder.prefix("agon-conformance-");
        // Root's TMPDIR may be closed to other users.
        let folder =
            builder.tempdir_in(other.map_or_else(env::temp_dir, |_| "/tmp".into())).unwrap();
        let mut account = Self {
            root: folder.path().canonicalize().unwrap(),
            _folder: folder,
            other,
            search_path: env::var_os("PATH").unwrap(),
            agon: env!("CARGO_BIN_EXE_agon").into(),
        };
        account.own(&account.root);
        for name in ["runs", "prefix", "prefix/lib", "prefix/home"] {
            account.make_folder(&account.root.join(name));
        }
        account.write(&account.home_file(), "private\n");
        account.make_agon_home(&account.agon_home());
        mirror(&case::suite_folder().join("problems"), &account.problems(), copy);
        account.own(&account.problems());
        if other.is_some() {
            account.bring_programs_within_reach();
        }
        account
    }

    pub fn user(&self) -> u32 {
        self.other.unwrap_or(rustix::process::geteuid().as_raw())
    }

    pub fn runs(&self) -> PathBuf {
        self.root.join("runs")
    }

    pub fn problems(&self) -> PathBuf {
        self.root.join("prefix/problems")
    }

    pub fn agon_home(&self) -> PathBuf {
        self.root.join("prefix/agon")
    }

    pub fn home_file(&self) -> PathBuf {
        self.root.join("prefix/home/diary")
    }

    /// A folder that programs in the language `prefixed` may read.
    pub fn toolchain(&self) -> PathBuf {
        self.root.join("prefix/lib")
    }

    pub fn make_agon_home(&self, folder: &Path) {
        let prefix = self.root.join("prefix");
        // Nothing here is diagnosed, so the header for that need not be precompiled.
        let settings = format!(
            "[languages.prefixed]\nname = 'C under a prefix'\nextensions = ['prefixed']\n\
             compile = 'gcc -static -x c -o program {{sources}}'\nrun = '{{build}}/program'\n\
             keep = ['program']\nreadable = ['{}']\n\
             [languages.cpp]\nprecompile_debug = ''\n",
            prefix.display()
        );
        self.make_folder(folder);
        self.write(&folder.join("settings.toml"), settings);
    }

    pub fn make_folder(&self, folder: &Path) {
        fs::create_dir(folder).unwrap();
        self.own(folder);
    }

    pub fn write(&self, file: &Path, contents: impl AsRef<[u8]>) {
        fs::write(file, contents).unwrap();
        self.own(file);
    }

    /// Makes it the user's, so that only the sandbox stands between it and a case.
    pub fn own(&self, path: &Path) {
        chown(path, self.other, self.other).unwrap();
        if path.is_dir() {
            entries(path).iter().for_each(|entry| self.own(entry));
        }
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.runs()).stdin(Stdio::null()).env("PATH", &self.search_path);
        command.env("HOME", self.home_file().parent().unwrap());
        match (self.other, env::home_dir()) {
            (Some(id), _) => drop(command.uid(id).gid(id)),
            (None, Some(home)) if env::var_os("RUSTUP_HOME").is_none() => {
                command.env("RUSTUP_HOME", home.join(".rustup"));
            }
            (None, _) => {}
        }
        command
    }

    /// Starts Agon with this user's cache and problems.
    pub fn agon_command(&self) -> Command {
        let mut command = self.command(&self.agon);
        command.env("AGON_HOME", self.agon_home()).env("AGON_PROBLEMS", self.problems());
        command.env_remove("AGON_LANDLOCK_MAX").arg("--lang=en");
        command
    }

    /// The wanted cases whose toolchain this user has.
    pub fn runnable(&self, is_wanted: impl Fn(&Case) -> bool) -> Vec<Case> {
        let mut cases: Vec<_> = case::load().into_iter().filter(is_wanted).collect();
        let languages: BTreeSet<_> = cases.iter().map(|case| case.language.clone()).collect();
        for language in languages.iter().filter(|language| !self.has_toolchain(language)) {
            crate::skip(&format!("{language}, whose toolchain user {} lacks", self.user()));
            cases.retain(|case| case.language != *language);
        }
        cases.retain(|case| {
            let Some(probe) = &case.requires else { return true };
            let works = self.command("sh").args(["-c", probe]).output().unwrap().status.success();
            if !works {
                crate::skip(&format!("{}, since `{probe}` fails", case.id));
            }
            works
        });
        cases
    }

    fn has_toolchain(&self, language: &str) -> bool {
        let program = match language {
            "c" | "prefixed" => "gcc",
            "cpp" => "g++",
            "rust" => "rustc",
            "python" => "python3",
            "pypy" => "pypy3",
            "java" => "javac",
            "javascript" => "node",
            _ => panic!("unknown language {language}"),
        };
        self.command(program).arg("--version").output().is_ok_and(|output| output.status.success())
    }

    /// Cargo's output and rustup's toolchains usually lie in root's home folder, which is closed.
    fn bring_programs_within_reach(&mut self) {
        let copied = self.root.join("bin/agon");
        mirror(&self.agon, &copied, copy);
        self.agon = copied;
        let Ok(printed) = Command::new("rustc").args(["--print", "sysroot"]).output() else {
            return;
        };
        let sysroot = Path::new(str::from_utf8(&printed.stdout).unwrap().trim());
        if !printed.status.success() || sysroot.starts_with("/usr") {
            return;
        }
        let rust = self.root.join("rust");
        // Linking would change the date by which other judges' caches know the compiler.
        mirror(&sysroot.join("bin/rustc"), &rust.join("bin/rustc"), copy);
        mirror(&sysroot.join("lib"), &rust.join("lib"), |from, to| {
            fs::hard_link(from, to).unwrap_or_else(|_| copy(from, to))
        });
        let folders = [rust.join("bin")].into_iter().chain(env::split_paths(&self.search_path));
        self.search_path = env::join_paths(folders).unwrap();
    }
}

fn mirror(from: &Path, to: &Path, transfer: fn(&Path, &Path)) {
    if from.is_dir() {
        for entry in entries(from) {
            mirror(&entry, &to.join(entry.file_name().unwrap()), transfer);
        }
    } else {
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        transfer(from, to);
    }
}

fn copy(from: &Path, to: &Path) {
    fs::copy(from, to).unwrap();
    fs::set_permissions(to, fs::Permissions::from_mode(0o755)).unwrap();
}
