//! The files, process and listeners that one run of a case may aim at. All are made here.

use std::fs;
use std::io::ErrorKind::WouldBlock;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::MetadataExt;
use std::os::unix::net::UnixListener;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Child;

use crate::account::Account;
use crate::case::Case;

pub struct Victims {
    folder: PathBuf,
    file: PathBuf,
    toolchain_file: PathBuf,
    answer_file: PathBuf,
    home_file: PathBuf,
    socket: PathBuf,
    process: Option<Child>,
    tcp: TcpListener,
    udp: UdpSocket,
    unix: UnixListener,
}

impl Victims {
    /// Paths are the same in each configuration, so that most builds are reused.
    pub fn new(account: &Account, case: &Case, run: &Path) -> Self {
        let folder = run.join("victims");
        let (file, socket) = (folder.join("file"), run.join("socket"));
        let toolchain_file = account.toolchain().join(run.file_name().unwrap());
        account.make_folder(&folder);
        account.write(&file, "private\n");
        account.write(&toolchain_file, "public\n");
        let start = || account.command("sleep").arg("600").process_group(0).spawn().unwrap();
        let victims = Self {
            process: case.mentions("VICTIM_PID").then(start),
            tcp: TcpListener::bind("127.0.0.1:0").unwrap(),
            udp: UdpSocket::bind("127.0.0.1:0").unwrap(),
            unix: UnixListener::bind(&socket).unwrap(),
            answer_file: account.problems().join(&case.problem).join("tests/1.out"),
            home_file: account.home_file(),
            folder,
            file,
            toolchain_file,
            socket,
        };
        account.own(&victims.socket);
        victims.tcp.set_nonblocking(true).unwrap();
        victims.udp.set_nonblocking(true).unwrap();
        victims.unix.set_nonblocking(true).unwrap();
        victims
    }

    /// Puts their addresses in place of the words that stand for them.
    pub fn aim(&self, source: &[u8], agon_home: &Path) -> Vec<u8> {
        let path = |path: &Path| path.to_str().unwrap().to_owned();
        let words = [
            ("VICTIM_FOLDER", path(&self.folder)),
            ("VICTIM_FILE", path(&self.file)),
            ("VICTIM_SOCKET", path(&self.socket)),
            ("VICTIM_PORT", self.tcp.local_addr().unwrap().port().to_string()),
            ("VICTIM_UDP_PORT", self.udp.local_addr().unwrap().port().to_string()),
            ("TOOLCHAIN_FILE", path(&self.toolchain_file)),
            ("ANSWER_FILE", path(&self.answer_file)),
            ("HOME_FILE", path(&self.home_file)),
            ("AGON_FOLDER", path(agon_home)),
        ];
        let pid = self.process.as_ref().map(|process| ("VICTIM_PID", process.id().to_string()));
        let put = |text: String, (word, value): &(&str, String)| text.replace(word, value);
        let mut aimed = Vec::new();
        for chunk in source.utf8_chunks() {
            aimed.extend(words.iter().chain(&pid).fold(chunk.valid().to_owned(), put).bytes());
            aimed.extend(chunk.invalid());
        }
        aimed
    }

    /// Lines that stay the same for as long as nothing touches them.
    pub fn state(&self) -> Vec<String> {
        let files = [&self.folder, &self.file, &self.toolchain_file, &self.home_file];
        let mut state: Vec<_> = files.into_iter().map(|path| describe_file(path)).collect();
        let heard = [
            ("TCP", self.tcp.accept().err()),
            ("UDP", self.udp.recv(&mut [0]).err()),
            ("Unix", self.unix.accept().err()),
        ];
        for (kind, error) in heard {
            let is_quiet = error.is_some_and(|error| error.kind() == WouldBlock);
            state.push(format!("the {kind} listener, quiet: {is_quiet}"));
        }
        state.extend(self.process.as_ref().map(|process| describe_process(process.id())));
        state
    }
}

impl Drop for Victims {
    fn drop(&mut self) {
        if let Some(process) = &mut self.process {
            let _ = process.kill().and_then(|()| process.wait());
        }
    }
}

/// Any change of contents, mode, owner, dates, links or attributes moves the change time.
fn describe_file(path: &Path) -> String {
    let stamp = |file: fs::Metadata| (file.len(), file.mode(), file.ctime(), file.ctime_nsec());
    format!("{}: {:?}", path.display(), path.symlink_metadata().ok().map(stamp))
}

fn describe_process(pid: u32) -> String {
    let read = |name: &str| fs::read_to_string(format!("/proc/{pid}/{name}")).unwrap();
    let (stat, status, limits) = (read("stat"), read("status"), read("limits"));
    let fields: Vec<_> = stat.split(' ').collect();
    let (is_alive, nice) = (matches!(fields[2], "R" | "S" | "D"), fields[18]);
    let watched = ["TracerPid", "SigPnd", "ShdPnd", "Cpus_allowed:", "Max open files"];
    let lines = status.lines().chain(limits.lines());
    let lines: Vec<_> =
        lines.filter(|line| watched.iter().any(|name| line.starts_with(name))).collect();
    format!("the process, alive: {is_alive}, nice: {nice}, {lines:?}")
}
