//! Tells slow reading and writing from a slow algorithm: by the library's functions in which the
//! samples fell, and by how much was read or written.

use super::code::Code;
use super::hot_spot::FEWEST_SAMPLES;
use super::profile::{Profile, Sample, commonest, percent};
use crate::model::language::Sampler;
use crate::model::{Diagnosis, msg};

/// The share, in percent, that reading and writing must have together, and each that is named.
const TOGETHER: usize = 50;
const EACH: usize = 20;
/// Less than these is read or written in no time, however it is done.
const MANY_BYTES: u64 = 20_000;
const MANY_LINES: usize = 5000;

const READERS: [&str; 5] =
    ["std::istream", "std::basic_istream", "java.util.Scanner", "agon_input", "std::getline"];
/// What `cin` does only while it is kept in step with `stdio`, or tied to `cout`.
const CIN_IN_STEP: [&str; 3] = ["stdio_sync_filebuf", "getc", "::flush"];
#[rustfmt::skip]
const WRITERS: [&str; 9] = [
    "std::ostream", "std::basic_ostream", "printf", "fflush", "fputs", "fwrite",
    "std::io::", "java.io.PrintStream", "agon_print",
];
const FLUSHES: [&str; 3] = ["::flush", "::endl", "fflush"];
const ERROR_STREAMS: [&str; 7] = ["cerr", "clog", "stderr", "err", "eprint", "eprintln", "dbg"];

/// A slow way to read or write. Each name is a variant in the messages.
#[derive(Clone, Copy, PartialEq)]
enum Habit {
    Reading(&'static str),
    Writing(&'static str),
    Debugging,
}

/// The sizes of the test, in bytes.
#[derive(Clone, Copy)]
pub struct Sizes {
    pub input: u64,
    pub answer: u64,
}

/// Whether so much of the time went on reading that the real work may not have begun.
pub fn is_busy_with_them(samples: &[Sample]) -> bool {
    let is_busy =
        |one: &&Sample| one.is_in(&READERS) || one.is_in(&WRITERS) || one.is_in(&["scanf"]);
    samples.iter().filter(is_busy).count() * 100 > samples.len() * EACH
}

/// The costliest first. `sizes` is `None` in a conversation, where a program must flush.
pub fn notes(code: &Code, profile: &Profile, sizes: Option<Sizes>) -> Vec<Diagnosis> {
    let samples = profile.telling();
    let mut groups: Vec<(Habit, Vec<&Sample>)> = Vec::new();
    for (habit, sample) in samples.iter().filter_map(|one| Some((habit_in(code, one)?, one))) {
        match groups.iter_mut().find(|(known, _)| *known == habit) {
            Some((_, group)) => group.push(sample),
            None => groups.push((habit, vec![sample])),
        }
    }
    groups.retain(|(habit, group)| is_borne_out(*habit, group, profile, sizes));
    let together: usize = groups.iter().map(|(_, group)| group.len()).sum();
    if samples.len() < FEWEST_SAMPLES || together * 100 < samples.len() * TOGETHER {
        return Vec::new();
    }
    groups.retain(|(_, group)| group.len() * 100 >= samples.len() * EACH);
    groups.sort_by_key(|(_, group)| std::cmp::Reverse(group.len()));
    let note = |(habit, group): &(Habit, Vec<&Sample>)| {
        let (place, _) = commonest(group.iter().filter_map(|sample| sample.line()))?;
        let (file, line, quoted) = (code.name(place), place.number, code.quote(place)?);
        let share = percent(group.len(), samples.len());
        let message = match habit {
            Habit::Reading(how) => msg!("slow-input", file, line, code = quoted, share, how),
            Habit::Writing(how) => msg!("slow-output", file, line, code = quoted, share, how),
            Habit::Debugging => msg!("slow-stderr", file, line, code = quoted, share),
        };
        Some(code.note(message.id(), place, &[message]))
    };
    groups.iter().filter_map(note).collect()
}

fn habit_in(code: &Code, sample: &Sample) -> Option<Habit> {
    let line = sample.line()?;
    let is_python = matches!(code.sampler, Sampler::Python | Sampler::PyPy);
    if sample.is_in(&READERS) {
        return Some(Habit::Reading(match code.sampler {
            Sampler::Native => "cin",
            Sampler::Java => "scanner",
            _ => "input",
        }));
    }
    // The methods of Python's streams have no frames, so there the line must tell.
    let calls_stream = |words: &[&str]| {
        code.sampler == Sampler::Python && words.iter().all(|word| code.mentions(line, &[word]))
    };
    let is_writing =
        sample.is_in(&WRITERS) && !sample.is_in(&["stdio::Stdin", "sprintf", "snprintf"]);
    if !is_writing && !calls_stream(&["stderr", "write"]) && !calls_stream(&["stdout", "flush"]) {
        return None;
    }
    // An `operator<<` of the user's own is given its stream by its caller.
    if sample.own.iter().take(3).any(|(line, _)| code.mentions(*line, &ERROR_STREAMS)) {
        return Some(Habit::Debugging);
    }
    Some(Habit::Writing(match code.sampler {
        _ if is_python && code.mentions(line, &["flush"]) => "flush",
        _ if is_python => "print",
        Sampler::Java => "system-out",
        _ if sample.is_in(&["stdio::_print"]) => "println",
        _ if !sample.is_in(&FLUSHES) => return None,
        _ if code.mentions(line, &["endl"]) => "endl",
        _ if code.mentions(line, &["flush", "fflush"]) => "flush",
        _ => return None,
    }))
}

fn is_borne_out(habit: Habit, group: &[&Sample], profile: &Profile, sizes: Option<Sizes>) -> bool {
    match (habit, sizes) {
        (Habit::Debugging, _) => profile.errors.bytes >= MANY_BYTES,
        (_, None) => false,
        (Habit::Reading(how), Some(Sizes { input, .. })) => {
            let in_step = group.iter().filter(|sample| sample.is_in(&CIN_IN_STEP)).count();
            // Even in step, most of the time for a `double` goes on converting it.
            input >= MANY_BYTES && (how != "cin" || in_step * 6 >= group.len())
        }
        // A loop that prints without end is not cured by printing faster.
        (Habit::Writing(_), Some(Sizes { answer, .. })) => {
            profile.output.lines >= MANY_LINES && profile.output.bytes <= answer * 2
        }
    }
}
