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
