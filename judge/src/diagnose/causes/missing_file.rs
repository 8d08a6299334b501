//! A program that opens a file for its input, where there is no such file.
//!
//! It is run with its input under each name that the source mentions. Most templates open a file
//! only on their author's machine, so a program that reads the input it is given is left alone.

use std::io::Seek;
use std::ops::Range;

use regex_lite::Regex;

use super::experiment::{self, note_at};
use crate::diagnose::explainer::Explainer;
use crate::diagnose::trial::LARGEST;
use crate::engine::capture;
use crate::engine::run::{self, Executable, Invocation};
use crate::model::{Diagnosis, Result, Test, msg};

/// Each costs a run.
const MOST_NAMES: usize = 4;
/// Stands in for a path through folders, which a run cannot be given.
const PLAIN_NAME: &str = "agon_input";
const OPENERS: &str = r"open|fstream|File|read_to_string|Paths?\.";

#[derive(Debug, PartialEq)]
struct Mention {
    name: String,
    line: usize,
    /// Where the source has the name, or its ending.
    span: Range<usize>,
}

/// The program failed on `test`.
pub fn find(explainer: &Explainer, test: &Test) -> Result<Option<Diagnosis>> {
    let Explainer { runner, student, .. } = *explainer;
    let suite = runner.test_runner.suite;
    // Byte for byte, so that the spans hold.
    let ascii = |&byte: &u8| if byte.is_ascii() { char::from(byte) } else { '?' };
    let bytes = experiment::source_text(explainer)?;
    let source: String = bytes.iter().map(ascii).collect();
    let wanted = suite.rules.input_file.as_deref();
    let mentions = mentions(&source, &bytes);
    if mentions.is_empty()
        || mentions.iter().any(|mention| Some(mention.name.as_str()) == wanted)
        || runner.is_dialogue()
        || !suite.needs_only_input_of(test)
        || !(1..=LARGEST as u64).contains(&test.input.size)
        || test.answer.size > LARGEST as u64
    {
        return Ok(None);
    }
    let input = runner.context.store().read_text(&test.input)?;
    let expected = runner.context.store().read_text(&test.answer)?;
    let Some(without_file) = unless_it_reads(explainer, &input)? else { return Ok(None) };
    for Mention { name, line, span } in mentions.into_iter().take(MOST_NAMES) {
        let outputs = if name.contains('/') {
            let renamed = experiment::build(explainer, &[(span, PLAIN_NAME.to_owned())], &[])?;
            let Some(renamed) = renamed else { continue };
            outputs_with_file(explainer, &renamed, PLAIN_NAME, &input)?
        } else {
            outputs_with_file(explainer, student, &name, &input)?
        };
        let mut is_proved = false;
        for output in &outputs {
            is_proved |= runner.accepts(&input, &expected, output)? && without_file != outputs;
        }
        // It may have another mistake as well. Then the file must at least be what it reads.
        if !is_proved && !outputs.is_empty() && wanted.is_none() && !name.contains('/') {
            is_proved = outputs != without_file
                && outputs != outputs_with_file(explainer, student, &name, "")?
                && outputs == outputs_with_file(explainer, student, &name, &input)?;
        }
        if is_proved {
            let (from, wanted) = wanted.map_or(("stream", ""), |wanted| ("file", wanted));
            return Ok(Some(note_at(explainer, line, |file, code| {
                msg!("missing-file", file, line, code, name, from, wanted)
            })));
        }
    }
    Ok(None)
}

/// The names that it may open for reading. `source` is `bytes` with only ASCII in it.
fn mentions(source: &str, bytes: &[u8]) -> Vec<Mention> {
    let (Ok(opens), Ok(literal)) =
        (Regex::new(OPENERS), Regex::new(r#""([^"\n]{1,200})"|'([^'\n]{2,200})'"#))
    else {
        return Vec::new();
    };
    let literals =
        |text| literal.captures_iter(text).filter_map(|found| found.get(1).or(found.get(2)));
    let is_stem =
        |text: &&str| text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_') && text.len() > 1;
    let mut found = Vec::new();
    let mut start = 0;
    for (index, line) in source.split_inclusive('\n').enumerate() {
        let is_comment = line.trim_start().starts_with("//") || line.trim_start().starts_with("# ");
        for mention in literals(line).filter(|_| !is_comment && opens.is_match(line)) {
            let span = start + mention.start()..start + mention.end();
            let name = String::from_utf8_lossy(&bytes[span.clone()]).replace("\\\\", "\\");
            let is_mode = name.len() <= 2 && name.chars().all(|c| "rwabt+".contains(c));
            let rest = line[mention.end() + 1..].trim_start_matches([',', ' ']);
            let is_output =
                rest.starts_with("\"w") || rest.starts_with("'w") || name.ends_with(".out");
            if is_mode || is_output || name.starts_with("/dev/") || name.contains(['%', '\0']) {
                continue;
            }
            let mention = |name| Mention { name, line: index + 1, span: span.clone() };
            if name.starts_with('.') && !name.contains('/') {
                // As in `name + ".in"`.
                let stems = literals(source).map(|stem| stem.as_str()).filter(is_stem);
                found.extend(stems.take(MOST_NAMES).map(|stem| mention(format!("{stem}{name}"))));
            } else {
                found.push(mention(name));
            }
        }
        start += line.len();
        if found.len() >= MOST_NAMES {
            break;
        }
    }
    found
}

/// What it writes, or `None` if it reads any of its standard input.
fn unless_it_reads(explainer: &Explainer, input: &str) -> Result<Option<Vec<String>>> {
    let Explainer { runner, student, .. } = *explainer;
    // Most programs read at once. One that has not yet done so may only be slow to start.
    let mut outputs = Vec::new();
    for limits in [runner.short_limits(student, Default::default()), runner.limits] {
        // The program shares this file's position.
        let mut stdin = capture::holding(input.as_bytes())?;
        let invocation = Invocation { stdin: Some(stdin.try_clone()?), ..Invocation::new(limits) };
        outputs = outputs_of(explainer, student, invocation)?;
        if stdin.stream_position()? > 0 {
            return Ok(None);
        }
    }
    Ok(Some(outputs))
}

/// What it writes when `input` is in the named file, and its standard input is empty.
fn outputs_with_file(
    explainer: &Explainer,
    program: &Executable,
    name: &str,
    input: &str,
) -> Result<Vec<String>> {
    let runner = explainer.runner;
    let limits = if input.is_empty() {
        runner.short_limits(program, Default::default())
    } else {
        runner.limits
    };
    let mut invocation = Invocation::new(limits);
    invocation.place.push((name.to_owned(), capture::holding(input.as_bytes())?));
    outputs_of(explainer, program, invocation)
}

/// Its standard output and its files, where they are not empty. Nothing if it does not end well.
fn outputs_of(
    explainer: &Explainer,
    program: &Executable,
    mut invocation: Invocation,
) -> Result<Vec<String>> {
    let placed: Vec<_> = invocation.place.iter().map(|(name, _)| name.clone()).collect();
    invocation.collect.push("*".to_owned());
    let permit = explainer.runner.context.permit()?;
    let run = run::execute(&permit, program, invocation)?;
    let files = run.outcome.collected.iter().filter(|(name, _)| !placed.contains(name));
    let mut outputs = Vec::new();
    if run.exit_code() == Some(0) {
        for file in files.map(|(_, file)| file).take(2).chain([&run.stdout]) {
            outputs.push(capture::head(file, LARGEST)?);
        }
    }
    outputs.retain(|output| !output.trim().is_empty());
    Ok(outputs)
}

#[cfg(test)]
mod tests {
    use super::mentions;

    #[test]
    fn only_names_that_are_opened_for_reading_are_tried() {
        let source = r#"// freopen("old.txt", "r", stdin);
            puts("YES"); setIO("cows");
            freopen("in.txt", "r", stdin); freopen("out.txt", "w", stdout);
            ifstream a("C:\\in"), b("/dev/stdin");
            freopen((name + ".in").c_str(), "r", stdin);"#;
        let found = mentions(source, source.as_bytes());
        let found: Vec<_> = found.iter().map(|one| (one.name.as_str(), one.line)).collect();
        assert_eq!(found, [("in.txt", 3), ("C:\\in", 4), ("YES.in", 5), ("cows.in", 5)]);
    }
}
