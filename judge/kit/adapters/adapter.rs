//! Lets the program above run on another judge. Before `main`, it starts itself again with the
//! arguments that the program expects; at exit, it gives the ruling in the caller's protocol.
//! It starts no second process, which a judge's sandbox may forbid. It needs Linux and glibc.

use std::ffi::{c_char, c_int, c_void};
use std::fs::{self, File};
use std::io::{self, Write};
use std::os::fd::{AsFd, AsRawFd, FromRawFd};
use std::os::unix::{fs::FileExt, process::CommandExt};
use std::sync::OnceLock;
use std::{env, process::Command};

// Settings.
const CALLER: &str = "icpc";
const ROLE: &str = "checker";
const SPEAKS: &str = "testlib";
const PARTIAL: &str = "reject";
const MESSAGES: &str = "shown";
const FULL_POINTS: &str = "1";
const LANG: &str = "en";
const BOUNDS: &str = "";
const ARGS: &[&str] = &[];
const BOUNDS_BY_INPUT: &[&str] = &[];
// End of settings.

unsafe extern "C" {
    fn on_exit(handler: extern "C" fn(c_int, *mut c_void), unused: *mut c_void) -> c_int;
    fn _exit(code: c_int) -> !;
    fn dup2(from: c_int, to: c_int) -> c_int;
    fn memfd_create(name: *const c_char, flags: c_int) -> c_int;
}

#[used]
#[unsafe(link_section = ".init_array")]
static START: extern "C" fn() = start;

struct Streams {
    caller_out: File,
    caller_err: File,
    printed: Option<File>,
    said: File,
}

static STREAMS: OnceLock<Streams> = OnceLock::new();

fn quit(code: c_int) -> ! {
    unsafe { _exit(code) }
}

fn fail(reason: &str) -> ! {
    let _ = match STREAMS.get() {
        Some(streams) => writeln!(&streams.caller_err, "{reason}"),
        None => writeln!(io::stderr(), "{reason}"),
    };
    quit(3)
}

/// The caller's argument at this position, which outlives the second start in the environment.
fn given(position: usize) -> String {
    env::var(format!("AGON_GIVEN_{position}")).unwrap_or_default()
}

fn feedback(name: &str) -> String {
    let folder = match CALLER {
        "icpc" => given(3),
        _ if fs::write("writable", "").and_then(|()| fs::remove_file("writable")).is_ok() => {
            ".".to_owned()
        }
        _ => "/dev/shm".to_owned(),
    };
    format!("{}/{name}", folder.trim_end_matches('/'))
}

fn is_manager() -> bool {
    (CALLER, ROLE) == ("cms", "interactor")
}

fn output() -> String {
    match (CALLER, ROLE) {
        ("cms", "checker") => given(3),
        ("cms", _) => "/dev/null".to_owned(),
        (_, "checker") => feedback("team_output"),
        _ => feedback("interactor_output"),
    }
}

fn restart() -> io::Result<()> {
    let words: Vec<String> = env::args().collect();
    let mut bounds = BOUNDS.to_owned();
    for (position, word) in words.iter().enumerate() {
        // No other thread exists yet.
        unsafe { env::set_var(format!("AGON_GIVEN_{position}"), word) };
    }
    let mut args = Vec::new();
    if ROLE == "validator" {
        let narrowed: Vec<_>;
        (narrowed, args) = words[1..].iter().cloned().partition(|word| word.contains(".."));
        if !narrowed.is_empty() {
            bounds = narrowed.join(" ");
        }
    } else {
        let (input, answer) = match is_manager() {
            true => ("input.txt".to_owned(), "/dev/null".to_owned()),
            false => (given(1), given(2)),
        };
        bounds = bounds_of(&input)?.to_owned();
        args = match SPEAKS {
            "cms" if is_manager() => words[1..].to_vec(),
            "testlib" => vec![input, output(), answer],
            "icpc" => vec![input, answer, feedback("")],
            _ => vec![input, answer, output()],
        };
    }
    let settings = [("AGON_BOUNDS", bounds.as_str()), ("AGON_LANG", LANG), ("AGON_ADAPTED", "1")];
    // A group's flags take the place of a validator's own arguments.
    let own = if ROLE == "validator" && !args.is_empty() { &[] } else { ARGS };
    let become_program = |path| Command::new(path).args(&args).args(own).envs(settings).exec();
    let _ = become_program("/proc/self/exe");
    Err(become_program(&words[0]))
}

/// Judges tell a checker nothing of subtasks, so a test is known by the FNV-1a hash of its input.
fn bounds_of(input: &str) -> io::Result<&'static str> {
    let bytes = if let [] = BOUNDS_BY_INPUT { Vec::new() } else { fs::read(input)? };
    let mix = |hash: u64, byte: &u8| (hash ^ u64::from(*byte)).wrapping_mul(0x100000001b3);
    let hash = format!("{:016x} ", bytes.iter().fold(0xcbf29ce484222325, mix));
    Ok(BOUNDS_BY_INPUT.iter().find_map(|entry| entry.strip_prefix(&hash)).unwrap_or(BOUNDS))
}

fn redirect(file: &File, stream: c_int) {
    unsafe { dup2(file.as_raw_fd(), stream) };
}

/// Sends a stream to a nameless file, and returns that file.
fn capture(stream: c_int) -> io::Result<File> {
    let in_memory = if CALLER == "cms" { unsafe { memfd_create(&0, 0) } } else { -1 };
    let file = if in_memory >= 0 {
        unsafe { File::from_raw_fd(in_memory) }
    } else {
        let path = feedback("captured");
        let file = File::options().read(true).write(true).create(true).truncate(true).open(&path);
        fs::remove_file(path).and(file)?
    };
    redirect(&file, stream);
    Ok(file)
}

fn connect() -> io::Result<Streams> {
    let caller_out = io::stdout().as_fd().try_clone_to_owned()?.into();
    let caller_err = io::stderr().as_fd().try_clone_to_owned()?.into();
    if is_manager() {
        // In the order in which the contestant's side opens them, or both would wait for ever.
        redirect(&File::options().write(true).open(given(2))?, 1);
        redirect(&File::open(given(1))?, 0);
    } else if (CALLER, ROLE, SPEAKS) == ("cms", "checker", "icpc") {
        redirect(&File::open(output())?, 0);
    } else if (CALLER, ROLE) == ("icpc", "checker") && SPEAKS != "icpc" {
        let mut contestant = Vec::new();
        io::Read::read_to_end(&mut io::stdin(), &mut contestant)?;
        fs::write(output(), contestant)?;
    }
    let printed = if ROLE == "checker" { Some(capture(1)?) } else { None };
    Ok(Streams { caller_out, caller_err, printed, said: capture(2)? })
}

extern "C" fn start() {
    let started = match env::var_os("AGON_ADAPTED") {
        None => restart(),
        Some(_) if is_manager() && SPEAKS == "cms" => return,
        Some(_) if ROLE == "validator" => Ok(()),
        Some(_) => connect().map(|streams| drop(STREAMS.set(streams))),
    };
    if let Err(error) = started {
        fail(&format!("the adapter cannot start: {error}"));
    }
    unsafe { on_exit(finish, std::ptr::null_mut()) };
}

fn start_of(file: &File) -> String {
    let mut block = [0; 4096];
    let length = file.read_at(&mut block, 0).unwrap_or(0);
    String::from_utf8_lossy(&block[..length]).into_owned()
}

/// The share that the text starts with, and the rest.
fn share_in(text: &str) -> Option<(f64, String)> {
    let text = text.trim_start();
    let (share, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let share = share.parse::<f64>().ok()? / FULL_POINTS.parse::<f64>().ok()?;
    (0.0..=1.0).contains(&share).then(|| (share, rest.to_owned()))
}

extern "C" fn finish(code: c_int, _: *mut c_void) {
    let Some(streams) = STREAMS.get() else { quit(if matches!(code, 0 | 42) { 42 } else { 43 }) };
    let mut said = start_of(&streams.said);
    for name in ["judgemessage.txt", "teammessage.txt"].iter().filter(|_| SPEAKS == "icpc") {
        let message = File::open(feedback(name)).map(|file| start_of(&file));
        said = message.ok().filter(|message| !message.is_empty()).unwrap_or(said);
    }
    let printed = streams.printed.as_ref().map(start_of).unwrap_or_default();
    let ruling = match (SPEAKS, code) {
        ("testlib", 0) | ("icpc", 42) => Some((1.0, said.clone())),
        ("testlib", 1 | 2 | 4 | 8) | ("icpc", 43) => Some((0.0, said.clone())),
        ("testlib", 7) => said.trim_start().strip_prefix("points").and_then(share_in),
        ("cms", 0) => share_in(&printed).map(|(share, _)| (share, said.clone())),
        // `println!` panics once the contestant has gone.
        (_, 101) if ROLE == "interactor" && said.contains("Broken pipe") => {
            Some((0.0, "the program ended too early".to_owned()))
        }
        _ => None,
    };
    let Some((share, reason)) = ruling else { fail(&said) };
    let told =
        if CALLER == "cms" { tell_cms(streams, share, &reason) } else { tell_icpc(share, &reason) };
    quit(told.unwrap_or_else(|error| fail(&format!("the adapter cannot report: {error}"))))
}

fn tell_icpc(share: f64, reason: &str) -> io::Result<c_int> {
    if ROLE == "checker" {
        let _ = fs::remove_file(output());
    }
    if !reason.is_empty() {
        fs::write(feedback("judgemessage.txt"), reason)?;
    }
    let points = given(4).parse().unwrap_or(1.0);
    match PARTIAL {
        _ if share == 0.0 => return Ok(43),
        "score" => fs::write(feedback("score.txt"), format!("{}\n", share * points))?,
        "multiplier" => fs::write(feedback("score_multiplier.txt"), format!("{share}\n"))?,
        _ if share == 1.0 => {}
        "reject" => return Ok(43),
        _ => fail("this package was not written for partial scores"),
    }
    Ok(42)
}

/// CMS refuses a message with a character below U+0020, or from U+007F to U+00BF.
fn tell_cms(streams: &Streams, share: f64, reason: &str) -> io::Result<c_int> {
    let words = reason.split(|c| !matches!(c, '!'..='~' | '\u{c0}'..='\u{7ff}'));
    let mut line = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    if line.is_empty() || MESSAGES != "shown" {
        let stock = [(1.0, "success"), (0.0, "wrong")].into_iter().find(|(of, _)| *of == share);
        line = format!("translate:{}", stock.map_or("partial", |(_, stock)| stock));
    }
    writeln!(&streams.caller_out, "{share}")?;
    writeln!(&streams.caller_err, "{}", line.chars().take(1000).collect::<String>())?;
    Ok(0)
}
