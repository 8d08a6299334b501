//! Runs a program with a sampler, and says in which of the user's own lines each sample fell.

use std::collections::BTreeSet;
use std::fs::File;
use std::time::Duration;

use agon_sandbox::{Limit, Limits};

use super::stacks::{self, Frame, Stack};
use crate::diagnose::explainer::Explainer;
use crate::engine::build::sampling::{SAMPLES, WAITING};
use crate::engine::capture;
use crate::engine::run::{Executable, Invocation};
use crate::engine::test_runner::Case;
use crate::model::language::Sampler;
use crate::model::{Program, Result, Source};

/// Of the samples, and of each stream whose lines are counted.
const MOST_READ: usize = 16 << 20;

/// A line of one of [`Source::files`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Line {
    pub file: usize,
    pub number: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Sample {
    /// The user's own frames, the innermost first, each with its function's name.
    pub own: Vec<(Line, String)>,
    /// The names of the library's functions that the innermost of those was in, one a line.
    pub library: String,
}

#[derive(Clone, Copy, Default)]
pub struct Written {
    pub bytes: u64,
    pub lines: usize,
}

pub struct Profile {
    /// In the order in which they were taken.
    pub samples: Vec<Sample>,
    /// What stopped the run, if it did not end by itself.
    pub exceeded: Option<Limit>,
    pub output: Written,
    pub errors: Written,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Clock {
    Cpu,
    Wall,
}

impl Sample {
    pub fn line(&self) -> Option<Line> {
        self.own.first().map(|(line, _)| *line)
    }

    pub fn is_in(&self, functions: &[&str]) -> bool {
        functions.iter().any(|name| self.library.contains(name))
    }
}

impl Profile {
    pub fn take(
        explainer: &Explainer,
        sampled: &Executable,
        case: Case,
        limits: Limits,
        clock: Clock,
    ) -> Result<Self> {
        let runner = explainer.runner;
        let mut invocation = Invocation::new(limits);
        invocation.collect.push(SAMPLES.to_owned());
        invocation.env.extend((clock == Clock::Wall).then(|| (WAITING.to_owned(), "1".to_owned())));
        let (text, profile) = {
            let permit = runner.context.permit()?;
            let attempt = runner.test_runner.attempt(&permit, sampled, case, invocation)?;
            let mut run = attempt.run;
            let file = run.as_mut().and_then(|run| run.take_collected(SAMPLES));
            let profile = Self {
                samples: Vec::new(),
                exceeded: run.as_ref().and_then(|run| run.outcome.exceeded),
                output: Written::to(attempt.output.as_ref())?,
                errors: Written::to(run.as_ref().map(|run| &run.stderr))?,
            };
            (file.map(|file| capture::head(&file, MOST_READ)).transpose()?, profile)
        };
        let text = text.unwrap_or_default();
        let listing;
        let stacks = if sampled.program.language.sampler == Sampler::Native {
            listing = stacks::list_addresses(runner.context, sampled, &text)?;
            stacks::from_addresses(&text, &listing)
        } else {
            stacks::from_tracebacks(&text)
        };
        let names = names_in_build(&sampled.program, explainer.source);
        Ok(Self { samples: stacks.iter().map(|stack| sample(stack, &names)).collect(), ..profile })
    }

    /// The samples that tell why it is slow. In a run that was stopped, the first third may be
    /// preparation that would have been nothing beside the rest.
    pub fn telling(&self) -> &[Sample] {
        &self.samples[if self.exceeded.is_some() { self.samples.len() / 3 } else { 0 }..]
    }

    /// Whether it had lately moved on to other lines when it was stopped.
    pub fn was_moving_on(&self) -> bool {
        let (earlier, latest) = self.samples.split_at(self.samples.len() / 2);
        let latest = &latest[latest.len() * 2 / 3..];
        let seen: BTreeSet<_> = earlier.iter().map(Sample::line).collect();
        latest.iter().filter(|sample| !seen.contains(&sample.line())).count() * 2 > latest.len()
    }
}

impl Written {
    fn to(file: Option<&File>) -> Result<Self> {
        let Some(file) = file else { return Ok(Self::default()) };
        let lines = capture::head(file, MOST_READ)?.matches('\n').count();
        Ok(Self { bytes: capture::length(file)?, lines })
    }
}

/// The judged limits, with another for CPU time.
pub fn limited_to(cpu: Duration, judged: Limits) -> Limits {
    Limits::new(cpu, judged.memory, judged.output)
}

/// For each of the source's files, how a frame's path ends.
fn names_in_build(program: &Program, source: &Source) -> Vec<String> {
    let paths = || program.own.iter().flat_map(|own| &own.paths);
    let files = source.files();
    let own = files[1..].iter().map(|file| {
        paths().find(|(_, path)| *path == file.path).map_or("", |(name, _)| name.as_str())
    });
    let is_python = matches!(program.language.sampler, Sampler::Python | Sampler::PyPy);
    let spelled = |name: &str| if is_python { python_ascii(name) } else { name.to_owned() };
    [program.files[0].0.as_str()].into_iter().chain(own).map(spelled).collect()
}

fn python_ascii(name: &str) -> String {
    let escaped = |letter: char| match u32::from(letter) {
        ..0x80 => letter.to_string(),
        code @ ..0x100 => format!("\\x{code:02x}"),
        code @ ..0x1_0000 => format!("\\u{code:04x}"),
        code => format!("\\U{code:08x}"),
    };
    name.chars().map(escaped).collect()
}

fn sample(stack: &Stack, names: &[String]) -> Sample {
    let line_of = |frame: &Frame| {
        let is_named = |name: &String| {
            let folder = frame.file.strip_suffix(name.as_str()).filter(|_| !name.is_empty());
            folder.is_some_and(|folder| folder.is_empty() || folder.ends_with('/'))
        };
        // From the end, since a module's path may end in the source's name.
        let file = names.iter().rposition(is_named)?;
        (frame.line > 0).then_some(Line { file, number: frame.line })
    };
    let library = stack.iter().take_while(|frame| line_of(frame).is_none());
    let own = |frame: &Frame| Some((line_of(frame)?, frame.function.to_owned()));
    Sample {
        own: stack.iter().filter_map(own).collect(),
        library: library.flat_map(|frame| [frame.function, "\n"]).collect(),
    }
}

/// The commonest item and how often it comes. Of several, the least.
pub fn commonest<T: Ord + Copy>(items: impl Iterator<Item = T>) -> Option<(T, usize)> {
    let mut items: Vec<_> = items.collect();
    items.sort_unstable();
    items.chunk_by(T::eq).map(|run| (run[0], run.len())).rev().max_by_key(|(_, count)| *count)
}

/// In tens, which is as fine as a few hundred samples can tell.
pub fn percent(part: usize, whole: usize) -> usize {
    (part * 10 + whole / 2) / whole.max(1) * 10
}
