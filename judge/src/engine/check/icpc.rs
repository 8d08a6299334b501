//! What ICPC's default output validator asks beyond a comparison of tokens.

use std::fs::File;
use std::io::{self, BufReader, Read};

use super::tokens::is_space;
use crate::engine::capture::{self, from_start};

/// The offsets, in each of two texts with as many tokens, at which their whitespace first differs.
pub fn first_differing_space(answer: &File, output: &File) -> io::Result<Option<[u64; 2]>> {
    let mut expected = spacing(answer);
    let mut actual = spacing(output);
    loop {
        match (expected.next().transpose()?, actual.next().transpose()?) {
            (Some((_, a)), Some((_, b))) if a == b => {}
            (None, None) => return Ok(None),
            (a, b) => {
                let offset = |side: Option<(u64, u8)>, file| {
                    side.map_or_else(|| capture::length(file), |(at, _)| Ok(at))
                };
                return Ok(Some([offset(a, answer)?, offset(b, output)?]));
            }
        }
    }
}

/// Each space, and a zero for each token, with its offset.
fn spacing(file: &File) -> impl Iterator<Item = io::Result<(u64, u8)>> {
    let mut after_space = true;
    (0..).zip(BufReader::new(from_start(file)).bytes()).filter_map(move |(offset, byte)| match byte
    {
        Ok(byte) => {
            let starts_token = std::mem::replace(&mut after_space, is_space(byte));
            (after_space || starts_token)
                .then_some(Ok((offset, if after_space { byte } else { 0 })))
        }
        Err(error) => Some(Err(error)),
    })
}

#[cfg(test)]
mod tests {
    use crate::engine::capture::holding;
    use crate::engine::check::compare::compare;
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
