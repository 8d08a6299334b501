//! `agon test --watch`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Child;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crate::common::{Desk, SUM_IN_C};

const WRONG: &str = "int main(void) { return 0; }\n";

struct Watch {
    agon: Child,
    /// Of both streams.
    lines: Receiver<String>,
}

impl Watch {
    fn start(desk: &Desk, file: &str) -> Self {
        desk.write("sum/samples/1.in", "2 2\n").write("sum/samples/1.out", "4\n");
        let (reader, writer) = std::io::pipe().unwrap();
        let mut command = desk.command(&["test", "sum", file, "--watch", "--no-diagnose"]);
        let agon = command.stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            BufReader::new(reader)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        Self { agon, lines }
    }

    #[track_caller]
    fn prints(&self, text: &str) -> &Self {
        let mut passed = Vec::new();
        while let Ok(line) = self.lines.recv_timeout(Duration::from_secs(60)) {
            if line.contains(text) {
                return self;
            }
            passed.push(line);
        }
        panic!("no {text:?} in {passed:#?}");
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        let _ = (self.agon.kill(), self.agon.wait());
    }
}

#[test]
fn it_judges_each_save_once_however_the_editor_saves() {
    let desk = Desk::with_sum();
    let mut watch = Watch::start(&desk, "sum.c");
    watch.prints("AC accepted");
    desk.write("sum.c", WRONG);
    watch.prints("WA wrong answer");
    desk.write("sum.c.new", SUM_IN_C);
    fs::rename(desk.path("sum.c.new"), desk.path("sum.c")).unwrap();
    watch.prints("AC accepted").prints("Watching sum.c");

    desk.write("notes.txt", "Another file in the folder.");
    assert!(watch.lines.recv_timeout(Duration::from_millis(600)).is_err());
    // SAFETY: the child has not been waited for, so the id is still its own.
    unsafe { libc::kill(watch.agon.id().cast_signed(), libc::SIGINT) };
    assert_eq!(watch.agon.wait().unwrap().code(), Some(130));
    desk.agon(&["history"]).says("No submissions yet");
}

#[test]
fn it_outlives_an_empty_missing_or_unusable_file() {
    let desk = Desk::with_sum();
    let watch = Watch::start(&desk, "sum.c");
    watch.prints("AC accepted");
    desk.write("sum.c", "");
    watch.prints("sum.c is empty");
    fs::remove_file(desk.path("sum.c")).unwrap();
    watch.prints("sum.c is not there");
    desk.write("sum.c", b"\x7fELF\0\0");
    watch.prints("error: sum.c");
    desk.write("sum.c", SUM_IN_C);
    watch.prints("AC accepted");
}

/// A folder that does not exist yet cannot be watched, so no notice comes, as on WSL's `/mnt/c`.
#[test]
fn it_needs_neither_notices_nor_fine_timestamps() {
    let desk = Desk::with_sum();
    let watch = Watch::start(&desk, "later/sum.c");
    watch.prints("is not there");
    let save = |source: &str| {
        let file = desk.write("later/sum.c", source).path("later/sum.c");
        fs::File::open(file).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    };
    save(SUM_IN_C);
    watch.prints("AC accepted");
    save(&SUM_IN_C.replace("a + b", "a - b"));
    watch.prints("WA wrong answer");
}

#[test]
fn a_call_that_no_save_could_mend_is_refused() {
    let desk = Desk::with_sum();
    desk.agon(&["test", "nothing", "sum.c", "--watch"]).exits(2).says("no problem called");
    desk.agon(&["test", "sum", "sum.c", "--watch", "--json"]).exits(2).says("Leave out one");
}

#[test]
fn a_save_of_the_source_s_own_header_counts_too() {
    let desk = Desk::with_sum().sharing_cache();
    desk.write("lib/all.h", WRONG).write("short.c", "#include \"lib/all.h\"\n");
    let watch = Watch::start(&desk, "short.c");
    watch.prints("WA wrong answer");
    desk.write("lib/all.h", SUM_IN_C);
    watch.prints("AC accepted");
}
