//! Compares an output with the answer, in constant memory, and finds the first difference.

use std::fs::File;
use std::io;

use super::icpc;
use super::tokens::{Position, Squeezed, Tokens};
use crate::engine::capture::{self, from_start};
use crate::model::units::decimal;
use crate::model::{Compare, Message, msg, text};

const BLOCK: usize = 64 << 10;

/// One side of the first difference.
#[derive(Debug)]
pub struct Side {
    pub position: Position,
    /// The start of the token, or `None` where this side had ended.
    pub token: Option<String>,
}

#[derive(Debug)]
pub struct Difference {
    pub expected: Side,
    pub actual: Side,
}

impl Difference {
    pub fn message(&self) -> Message {
        let Position { line, token, offset } = self.actual.position;
        let wanted = self.expected.position.line;
        match (&self.expected.token, &self.actual.token) {
            _ if token == 0 => msg!("differs-at-byte", line, byte = offset + 1),
            (Some(expected), Some(found)) if expected == found && line != wanted => {
                msg!("on-wrong-line", found, line, wanted)
            }
            (Some(expected), Some(found)) => msg!("differs-at-token", line, token, expected, found),
            (Some(expected), None) if offset == 0 => msg!("output-empty", expected),
            (Some(expected), None) => msg!("output-ends-early", line = wanted, expected),
            (None, found) => {
                msg!("output-goes-on", line, token, found = found.as_deref().unwrap_or_default())
            }
        }
    }
}

pub fn compare(how: Compare, answer: &File, output: &File) -> io::Result<Option<Difference>> {
    let lengths = [capture::length(answer)?, capture::length(output)?];
    let block = BLOCK.min(lengths[0].max(lengths[1]) as usize + 4);
    if how == Compare::Exact || lengths[0] == lengths[1] {
        let Some(offset) = first_differing_byte(answer, output, block)? else { return Ok(None) };
        if how == Compare::Exact {
            let position = Position { offset, line: line_at(answer, offset)?, token: 0 };
            let side = || Side { position, token: None };
            return Ok(Some(Difference { expected: side(), actual: side() }));
        }
    }
    if (how == Compare::Lines || !same_tokens(answer, output, block)?)
        && let Some(difference) = first_differing_token(how, answer, output)?
    {
        return Ok(Some(difference));
    }
    if matches!(how, Compare::Icpc(flags) if flags.space_change_sensitive)
        && let Some([expected, actual]) = icpc::first_differing_space(answer, output)?
    {
        let side = |file, offset| {
            let position = Position { offset, line: line_at(file, offset)?, token: 0 };
            io::Result::Ok(Side { position, token: None })
        };
        let expected = side(answer, expected)?;
        return Ok(Some(Difference { expected, actual: side(output, actual)? }));
    }
    Ok(None)
}

fn first_differing_byte(answer: &File, output: &File, block: usize) -> io::Result<Option<u64>> {
    use io::BufRead;
    let [mut answer, mut output] =
        [answer, output].map(|file| io::BufReader::with_capacity(block, from_start(file)));
    let mut offset = 0;
    loop {
        let expected = answer.fill_buf()?;
        let actual = output.fill_buf()?;
        let length = expected.len().min(actual.len());
        if length == 0 {
            return Ok((expected.len() != actual.len()).then_some(offset));
        }
        if expected[..length] != actual[..length] {
            return Ok(Some(
                offset + expected.iter().zip(actual).take_while(|(a, b)| a == b).count() as u64,
            ));
        }
        answer.consume(length);
        output.consume(length);
        offset += length as u64;
    }
}

fn line_at(file: &File, offset: u64) -> io::Result<u64> {
    let breaks_in = |start: u64| {
        let block = capture::bytes_at(file, start, BLOCK.min((offset - start) as usize))?;
        Ok(block.iter().filter(|&&byte| byte == b'\n').count() as u64)
    };
    Ok(1 + (0..offset).step_by(BLOCK).map(breaks_in).sum::<io::Result<u64>>()?)
}

fn same_tokens(answer: &File, output: &File, block: usize) -> io::Result<bool> {
    let mut answer = Squeezed::new(from_start(answer), block)?;
    let mut output = Squeezed::new(from_start(output), block)?;
    loop {
        let expected = answer.fill()?;
        let actual = output.fill()?;
        let length = expected.len().min(actual.len());
        if length == 0 || expected[..length] != actual[..length] {
            return Ok(expected.is_empty() && actual.is_empty());
        }
        answer.consume(length);
        output.consume(length);
    }
}

fn first_differing_token(
    how: Compare,
    answer: &File,
    output: &File,
) -> io::Result<Option<Difference>> {
    let mut expected = Tokens::new(from_start(answer))?;
    let mut actual = Tokens::new(from_start(output))?;
    loop {
        let starts_token = !expected.continues;
        expected.advance()?;
        actual.advance()?;
        let is_whole = starts_token && !expected.continues;
        let agrees = expected.piece == actual.piece
            || match how {
                Compare::CaseInsensitive => same_letters(&expected.piece, &actual.piece),
                Compare::Floats { tolerance } => {
                    is_whole && is_near(&expected.piece, &actual.piece, tolerance)
                }
                Compare::Icpc(flags) => flags.agrees(&expected.piece, &actual.piece, is_whole),
                Compare::Tokens | Compare::Lines | Compare::Exact => false,
            };
        let is_misplaced = how == Compare::Lines
            && !expected.piece.is_empty()
            && expected.position.line != actual.position.line;
        if !agrees || is_misplaced || expected.continues != actual.continues {
            let side = |tokens: &Tokens<_>| Side {
                position: tokens.position,
                token: (!tokens.piece.is_empty()).then(|| {
                    let cut = if starts_token { "" } else { "…" };
                    format!("{cut}{}", text::shortened(&String::from_utf8_lossy(&tokens.piece), 30))
                }),
            };
            return Ok(Some(Difference { expected: side(&expected), actual: side(&actual) }));
        }
        if expected.piece.is_empty() {
            return Ok(None);
        }
    }
}

/// Upper case, because it folds the Greek final sigma too.
fn same_letters(a: &[u8], b: &[u8]) -> bool {
    a.eq_ignore_ascii_case(b)
        || matches!((str::from_utf8(a), str::from_utf8(b)), (Ok(a), Ok(b)) if a.to_uppercase() == b.to_uppercase())
}

fn is_near(expected: &[u8], actual: &[u8], tolerance: f64) -> bool {
    let (Some(expected), Some(actual)) = (decimal(expected), decimal(actual)) else { return false };
    let scale = expected.abs().max(1.0);
    // The slack lets 0.1 against 0.100001 pass at 1e-6, as it does on paper.
    (expected - actual).abs()
        <= tolerance * scale + scale * f64::EPSILON * 2.0 * f64::from(tolerance > 0.0)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn difference(
        how: Compare,
        answer: impl AsRef<[u8]>,
        output: impl AsRef<[u8]>,
    ) -> Option<Difference> {
        compare(
            how,
            &capture::holding(answer.as_ref()).unwrap(),
            &capture::holding(output.as_ref()).unwrap(),
        )
        .unwrap()
    }

    #[test]
    fn whitespace_and_a_bom_make_no_difference_but_case_does() {
        assert!(difference(Compare::Tokens, "1 2\nYES\n", "\u{feff}1\t2 \r\n\n\x0bYES").is_none());
        assert!(difference(Compare::Tokens, "YES", "yes").is_some());
        assert!(difference(Compare::CaseInsensitive, "YES ΝΙΚΗΤΗΣ", "yes νικητης").is_none());
        assert!(difference(Compare::Tokens, "1", "1\0").is_some());
    }

    #[test]
    fn the_difference_is_placed_by_line_and_token() {
        let found = difference(Compare::Tokens, "1\n2 3 4\n", "1\n\n2 3 5\n").unwrap();
        assert_eq!(found.actual.position, Position { offset: 7, line: 3, token: 3 });
        assert_eq!(
            (found.expected.position.line, found.expected.token.unwrap()),
            (2, "4".to_owned())
        );
        let exact = difference(Compare::Exact, "a\nb\n", "a\nb").unwrap();
        assert_eq!((exact.actual.position.line, exact.actual.position.offset), (2, 3));
    }

    #[test]
    fn floats_pass_on_either_error_and_never_as_nan() {
        let floats = Compare::Floats { tolerance: 1e-6 };
        assert!(difference(floats, "0.1 1000000 x", "0.100001 1.0000009e6 x").is_none());
        for wrong in ["0.100002", "nan", "inf", "1e999", "0x1", "0,1", ""] {
            assert!(difference(floats, "0.1", wrong).is_some(), "{wrong}");
        }
    }

    fn words(bytes: &[u8]) -> Vec<&[u8]> {
        bytes
            .split(|byte| b" \t\n\r\x0b\x0c".contains(byte))
            .filter(|word| !word.is_empty())
            .collect()
    }

    /// Short parts and ones longer than a piece or a block, so that every boundary is crossed.
    fn text() -> impl Strategy<Value = Vec<Vec<u8>>> {
        let unit =
            prop::sample::select(&["a", "A", "1 ", "ω", " ", "\n", "\r\n", "\x0b", "\0"][..]);
        let times = prop::sample::select(&[1, 1, 1, 1, 2, 31, 4095, 4096, 66_000][..]);
        prop::collection::vec(
            (unit, times).prop_map(|(unit, times)| unit.repeat(times).into_bytes()),
            0..6,
        )
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 150, failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn streaming_agrees_with_splitting_in_memory(parts in text(), insert in text(), at in 0..6usize) {
            let at = at.min(parts.len());
            let answer = parts.concat();
            let output = [&parts[..at], &insert[..insert.len().min(1)], &parts[at..]].concat().concat();
            prop_assert_eq!(difference(Compare::Tokens, &answer, &output).is_none(), words(&answer) == words(&output));
            prop_assert_eq!(difference(Compare::Exact, &answer, &output).is_none(), answer == output);
            let upper = |bytes: &[u8]| String::from_utf8_lossy(bytes).to_uppercase().into_bytes();
            let agree = words(&upper(&answer)) == words(&upper(&output));
            prop_assert_eq!(difference(Compare::CaseInsensitive, &answer, upper(&output)).is_none(), agree);
        }
    }
}

#[cfg(test)]
mod icpc_tests {
    use super::compare;
    use crate::engine::capture::holding;
    use crate::model::{Compare, Flags};

    #[test]
    fn each_flag_does_what_the_format_says() {
        for (words, answer, output, agrees) in [
            ("", "Yes 1\n", " yES\n\n1", true),
            ("", "ΝΑΙ", "ναι", false),
            ("", "1.0", "1", false),
            ("case_sensitive", "Yes", "yes", false),
            ("space_change_sensitive", "a  b\n", "A  B\n", true),
            ("space_change_sensitive", "a b\n", "a\tb\n", false),
            ("space_change_sensitive", "a b\n", "a b", false),
            ("space_change_sensitive float_tolerance 0.1", "1 2\n", "1.05 2e0\n", true),
            ("float_absolute_tolerance 0.5", "100", "100.5", true),
            ("float_absolute_tolerance 0.5", "100", "101", false),
            ("float_relative_tolerance 0.01", "-100", "-101", true),
            ("float_relative_tolerance 0.01", "0", "0.001", false),
            (
                "float_relative_tolerance 0.01 float_absolute_tolerance 0.5",
                "0 100",
                ".5 101.",
                true,
            ),
            ("float_tolerance 1", "inf NaN x", "INF nan X", true),
            ("float_tolerance 1", "inf", "1e999", false),
            ("float_tolerance 1", "1", "nan", false),
            ("float_tolerance 1", "1", "0x1", false),
        ] {
            let flags = Flags::parse(words.split_whitespace()).unwrap();
            assert_eq!(Flags::parse(flags.to_string().split_whitespace()).unwrap(), flags);
            let [expected, actual] = [answer, output].map(|text| holding(text.as_bytes()).unwrap());
            let difference = compare(Compare::Icpc(flags), &expected, &actual).unwrap();
            assert_eq!(difference.is_none(), agrees, "{words}: {answer:?} {output:?}");
        }
        for words in ["float_tolerance", "float_tolerance -1", "float_tolerance nan", "loose"] {
            assert!(Flags::parse(words.split_whitespace()).is_err(), "{words}");
        }
    }
}
