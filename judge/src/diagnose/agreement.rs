//! Whether two programs go wrong in the same way on one input, whatever their languages.

use super::trial::{Trial, TrialRunner};
use crate::engine::run::{Executable, Invocation};
use crate::model::{Result, Verdict};

/// Whether `wrong` prints what the student did, but for lines where both are right, and lines where
/// both make the same false claim.
pub fn agrees(runner: &TrialRunner, wrong: &Executable, student: &Trial) -> Result<bool> {
    let Trial { input, expected, .. } = student;
    let limits = runner.short_limits(wrong, student.cpu * 4);
    let theirs = runner.run(wrong, input, expected, Invocation::new(limits))?;
    match (student.ruling.verdict, theirs.ruling.verdict) {
        (Verdict::Ac, Verdict::Ac) => return Ok(true),
        (Verdict::Wa, Verdict::Wa) => {}
        _ => return Ok(false),
    }
    if runner.is_dialogue() && student.ruling.message == theirs.ruling.message {
        return Ok(is_same_until_rejected([&student.output, &theirs.output]));
    }
    if has_same_tokens(&student.output, &theirs.output) {
        return Ok(true);
    }
    let [ours, theirs, right] =
        [&student.output, &theirs.output, expected].map(|text| text.lines().collect::<Vec<_>>());
    if ours.len() != right.len() || theirs.len() != right.len() {
        return Ok(false);
    }
    // The right answer, with one side's lines put in wherever the two sides differ.
    let alike = |at: usize| {
        has_same_tokens(ours[at], theirs[at])
            || is_one_false_claim([ours[at], theirs[at]], right[at])
    };
    let spliced = |side: &[&str]| {
        (0..right.len())
            .map(|at| format!("{}\n", if alike(at) { right[at] } else { side[at] }))
            .collect::<String>()
    };
    Ok(runner.accepts(input, expected, &spliced(&ours))?
        && runner.accepts(input, expected, &spliced(&theirs))?)
}

/// As in `WIN 1 0` and `WIN 3 0` for `LOSE`: what follows the wrong word was a free choice.
fn is_one_false_claim(lines: [&str; 2], right: &str) -> bool {
    let [ours, theirs, right] = [lines[0], lines[1], right].map(|line| {
        line.split_whitespace().next().filter(|word| word.chars().all(char::is_alphabetic))
    });
    ours.is_some() && right.is_some() && ours == theirs && ours != right
}

/// A number that wrapped around in 64 bits is the same as the one that Python lets grow.
fn has_same_tokens(one: &str, other: &str) -> bool {
    let is_same = |(a, b): (&str, &str)| {
        // Among short numbers this would only let 05 pass for 5.
        let is_long = a.len().max(b.len()) > 18;
        a == b || (is_long && low_64_bits(a).is_some_and(|bits| low_64_bits(b) == Some(bits)))
    };
    one.split_whitespace().count() == other.split_whitespace().count()
        && one.split_whitespace().zip(other.split_whitespace()).all(is_same)
}

fn low_64_bits(token: &str) -> Option<u64> {
    let digits = token.strip_prefix('-').unwrap_or(token);
    let append = |value: u64, digit: char| {
        Some(value.wrapping_mul(10).wrapping_add(digit.to_digit(10)?.into()))
    };
    let magnitude = digits.chars().try_fold(0, append).filter(|_| !digits.is_empty())?;
    Some(if digits == token { magnitude } else { magnitude.wrapping_neg() })
}

/// How much a program still says after the line that is rejected depends on its speed. In a long
/// conversation, that also moves the point at which the transcript starts.
fn is_same_until_rejected(transcripts: [&str; 2]) -> bool {
    let [(our_talk, our_last), (their_talk, their_last)] = transcripts.map(|transcript| {
        let mut talk: Vec<_> = transcript.lines().map(str::trim_end).collect();
        let is_interactors =
            |line: &&str| line.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with('<');
        let last_words =
            talk.split_off(talk.iter().rposition(is_interactors).map_or(0, |at| at + 1));
        (talk, last_words)
    });
    let is_same = |(a, b): (&&str, &&str)| has_same_tokens(a, b);
    let backwards = our_talk.iter().rev().zip(their_talk.iter().rev());
    let was_cut = transcripts.iter().any(|transcript| transcript.starts_with('…'));
    (was_cut || our_talk.len() == their_talk.len())
        && backwards.take_while(|(a, b)| **a != "…" && **b != "…").all(is_same)
        && our_last.is_empty() == their_last.is_empty()
        && our_last.iter().zip(&their_last).all(is_same)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_the_same_if_they_differ_only_past_64_bits() {
        for (one, other, is_same) in [
            ("WIN  3\n", "WIN 3", true),
            ("18446744073709551621", "5", true),
            ("18446744073709551615", "-1", true),
            ("18446744073709551621", "6", false),
            ("4294967301", "5", false),
            ("05", "5", false),
            ("a_word_of_many_letters", "another_word_of_many_letters", false),
            ("1 2", "1", false),
        ] {
            assert_eq!(has_same_tokens(one, other), is_same, "{one} and {other}");
        }
    }

    #[test]
    fn what_follows_the_rejected_line_does_not_count() {
        for (one, other, is_same) in [
            ("< 0\n> FIRST\n", "< 0\n> FIRST\n> 1 0\n", true),
            ("…\n> 7\n< 0\n> FIRST\n", "…\n< 0\n> FIRST\n> 1 0\n", true),
            ("< 0\n> FIRST\n> 1 1\n", "< 0\n> FIRST\n> 1 0\n", false),
            ("> 7\n< 0\n> FIRST\n", "> 8\n< 0\n> FIRST\n", false),
            ("< 0\n> FIRST\n", "< 0\n> 7\n< 0\n> FIRST\n", false),
            ("< 0\n", "< 0\n> FIRST\n", false),
        ] {
            assert_eq!(is_same_until_rejected([one, other]), is_same, "{one} and {other}");
        }
    }
}
