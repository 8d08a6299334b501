//! How checkers and interactors are called, and how their endings are read: testlib, ICPC and CMS.

use std::fs::File;

use super::{Award, Ruling};
use crate::engine::capture;
use crate::engine::run::{Finished, Invocation};
use crate::model::units::decimal;
use crate::model::{Protocol, Result, Verdict, msg, text};

pub const INPUT: &str = "input";
pub const ANSWER: &str = "answer";
/// The contestant's output, or what a testlib interactor writes for its checker.
pub const OUTPUT: &str = "output";
const FEEDBACK: [&str; 2] = ["teammessage.txt", "judgemessage.txt"];
const POINTS: &str = "score.txt";
const SHARE: &str = "score_multiplier.txt";
const TEXT_READ: usize = 4096;
const MESSAGE_CHARS: usize = 600;

/// Gives a checker its files, or an interactor when there is no `output` yet.
pub fn connect(
    protocol: Protocol,
    invocation: &mut Invocation,
    [input, answer]: [File; 2],
    output: Option<File>,
) -> Result<()> {
    let args = match protocol {
        Protocol::Testlib => [INPUT, OUTPUT, ANSWER],
        Protocol::Icpc => [INPUT, ANSWER, "./"],
        Protocol::Cms => [INPUT, ANSWER, OUTPUT],
    };
    invocation.args.splice(0..0, args.map(str::to_owned));
    invocation.place = vec![(INPUT.to_owned(), input), (ANSWER.to_owned(), answer)];
    if protocol == Protocol::Icpc {
        invocation.collect =
            FEEDBACK.into_iter().chain([POINTS, SHARE]).map(str::to_owned).collect();
    }
    match output {
        Some(mut output) if protocol == Protocol::Icpc => {
            std::io::Seek::rewind(&mut output)?;
            invocation.stdin = Some(output);
        }
        Some(output) => invocation.place.push((OUTPUT.to_owned(), output)),
        None => invocation.collect.push(OUTPUT.to_owned()),
    }
    Ok(())
}

/// Any ending that the protocol does not define is a judge error.
pub fn ruling(
    protocol: Protocol,

    origin: &str,
    full_points: f64,
    finished: &mut Finished,
) -> Result<Ruling> {
    let mut said = capture::head(&finished.stderr, TEXT_READ)?;
    for name in FEEDBACK.iter().rev() {
        said = take_text(finished, name)?.filter(|text| !text.trim().is_empty()).unwrap_or(said);
    }
    let printed = capture::head(&finished.stdout, TEXT_READ)?;
    let Some((share, reason)) =
        finished.exit_code().and_then(|code| read(protocol, code, &printed, &said, full_points))
    else {
        let message = msg!("checker-failed", file = origin, account = finished.account()?);
        return Ok(Ruling::failed(Verdict::Je, message.text(finished.locale)));
    };
    let verdict = match share {
        1.0 => Verdict::Ac,
        0.0 => Verdict::Wa,
        _ => Verdict::Partial,
    };
    // CMS translates these itself, and the verdict says as much.
    let reason = if reason.starts_with("translate:") { "" } else { reason };
    let number = |text: String| decimal(text.trim().as_bytes());
    let points = take_text(finished, POINTS)?.map(number);
    let award = match (points, take_text(finished, SHARE)?.map(number)) {
        _ if verdict != Verdict::Ac => None,
        (None, None) => None,
        (Some(Some(points)), None) => Some(Award::Points(points)),
        (None, Some(Some(share @ 0.0..=1.0))) => Some(Award::Share(share)),
        _ => {
            let message = msg!("award-bad", file = origin);
            return Ok(Ruling::failed(Verdict::Je, message.text(finished.locale)));
        }
    };
    let reason = text::shortened(reason.trim(), MESSAGE_CHARS);
    Ok(Ruling { share, award, ..Ruling::failed(verdict, reason) })
}

fn take_text(finished: &mut Finished, name: &str) -> Result<Option<String>> {
    Ok(finished.take_collected(name).map(|file| capture::head(&file, TEXT_READ)).transpose()?)
}

/// False for an interactor's ending that settles the verdict, whatever the submission does next.
pub fn may_accept(protocol: Protocol, code: Option<i32>) -> bool {
    matches!(
        (protocol, code),
        (Protocol::Testlib, Some(0 | 7)) | (Protocol::Icpc, Some(42)) | (Protocol::Cms, Some(0))
    )
}

/// The share earned, and the reason.
fn read<'t>(
    protocol: Protocol,
    code: i32,
    printed: &str,
    said: &'t str,
    full_points: f64,
) -> Option<(f64, &'t str)> {
    let share = |token: &str| {
        Some(decimal(token.as_bytes())? / full_points).filter(|share| (0.0..=1.0).contains(share))
    };
    // Python, Java and Node exit with 1 on an uncaught exception, just as a rejection does.
    let crashed = ["Traceback (most recent call last)", "Exception in thread \"", "\nNode.js v"]
        .iter()
        .any(|sign| said.contains(sign));
    // testlib's `_pc(N)` exits with N, so that `_pc(0)` ends as an acceptance does.
    let is_pc =
        || said.lines().any(|line| line.starts_with(&format!("partially correct ({code})")));
    match (protocol, code) {
        (_, 1) if crashed => None,
        (Protocol::Testlib, _) if is_pc() => None,
        (Protocol::Testlib, 0) | (Protocol::Icpc, 42) => Some((1.0, said)),
        (Protocol::Testlib, 1 | 2 | 4 | 8) | (Protocol::Icpc, 43) => Some((0.0, said)),
        (Protocol::Testlib, 7) => {
            let rest = said.trim_start().strip_prefix("points")?.trim_start();
            let (points, reason) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
            Some((share(points)?, reason))
        }
        (Protocol::Cms, 0) => Some((share(printed.split_whitespace().next()?)?, said)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::Protocol::*;
    use super::read;

    #[test]
    fn only_defined_endings_give_a_score() {
        assert_eq!(read(Testlib, 7, "", "points 0.25 nearly", 1.0), Some((0.25, "nearly")));
        assert_eq!(read(Cms, 0, "0.5\n", "half", 1.0), Some((0.5, "half")));
        assert_eq!(read(Icpc, 43, "", "", 1.0), Some((0.0, "")));
        let undefined = [
            read(Icpc, 0, "", "", 1.0),
            read(Testlib, 3, "", "", 1.0),
            read(Testlib, 7, "", "points 2", 1.0),
            read(Cms, 0, "nan", "", 1.0),
            read(Cms, 0, "", "", 1.0),
            read(Cms, 1, "1", "", 1.0),
        ];
        assert_eq!(undefined, [None; 6]);
    }

    #[test]
    fn points_in_the_exit_code_are_no_verdict() {
        for code in [0, 1, 2, 4, 8] {
            let said = format!("partially correct ({code}) too long");
            assert_eq!(read(Testlib, code, "", &said, 1.0), None);
        }
    }

    #[test]
    fn a_python_checker_that_crashes_blames_no_student() {
        assert_eq!(read(Testlib, 1, "", "Traceback (most recent call last):\n  File", 1.0), None);
    }
}
