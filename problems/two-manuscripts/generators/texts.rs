//! Two texts: `texts SHAPE`, where SHAPE is one of
//!
//! - `random`: any lengths, and an alphabet of any size
//! - `binary`, `letters`: the longest texts, of 2 or of 26 letters
//! - `copies`: the longest texts, each a careless copy of one original
//! - `same`: the longest texts, of one letter
//! - `apart`: the longest texts, with no letter in common

use kit::{Generator, fail};

fn main() {
    let mut out = Generator::from_env();
    let shape = out.arg(0);
    let lengths = ["n", "m"].map(|name| {
        if shape == "random" { out.rng.range(out.bounds.range(name)) } else { out.bounds.max(name) }
    });
    let alphabet = match shape.as_str() {
        "random" => out.rng.any_magnitude(2..=26),
        "same" => 1,
        "binary" => 2,
        "apart" => 13,
        "letters" | "copies" => 26,
        other => fail(&format!("unknown shape: {other}")),
    };
    let mut original = Vec::new();
    if shape == "copies" {
        original.extend((0..lengths[0] + lengths[1]).map(|_| out.rng.range(0..=alphabet - 1)));
    }
    out.line(lengths);
    for (length, first) in
        lengths.into_iter().zip([b'a', if shape == "apart" { b'n' } else { b'a' }])
    {
        let mut source = original.iter().copied();
        let mut text = String::new();
        for _ in 0..length {
            let copied = source.nth(usize::from(shape == "copies" && out.rng.one_in(5)));
            let letter = copied.unwrap_or_else(|| out.rng.range(0..=alphabet - 1));
            text.push(char::from(first + letter as u8));
        }
        out.line([text]);
    }
}
