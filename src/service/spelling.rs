//! Names without what varies between people who type them: accents, capitals and the alphabet.

use std::collections::BTreeSet;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const GREEK: &str = "αβγδεζηικλμνξοπρστυφχω";
const LATIN: &str = "abgdeziiklmnxoprstyfxo";
/// Spellings of one Greek letter. Open eClass writes a capital eta as H, and chi as x.
#[rustfmt::skip]
const ALIKE: [(&str, &str); 10] = [
    ("th", "θ"), ("ps", "ψ"), ("ch", "x"), ("ks", "x"), ("ph", "f"),
    ("h", "i"), ("y", "i"), ("u", "i"), ("v", "b"), ("w", "o"),
];

/// Its letters and digits, in small letters and without accents.
pub fn plain_words(text: &str) -> Vec<String> {
    let plain: String = text.nfd().filter(|c| !is_combining_mark(*c)).collect();
    let plain = plain.to_lowercase().replace('ς', "σ");
    plain
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

/// A word as it is whether it was typed in Greek or in Latin letters.
pub fn sound(word: &str) -> String {
    let latin =
        |c: char| GREEK.chars().position(|greek| greek == c).and_then(|at| LATIN.chars().nth(at));
    let word: String = word.chars().map(|c| latin(c).unwrap_or(c)).collect();
    ALIKE.iter().fold(word, |word, (spelling, usual)| word.replace(spelling, usual))
}

/// The [`sound`] of each word. A number that is joined to a name is a word of its own.
pub fn sounds(name: &str) -> BTreeSet<String> {
    let mut sounds = BTreeSet::new();
    for word in plain_words(name) {
        let letters = word.trim_end_matches(|c: char| c.is_ascii_digit());
        sounds.extend(
            [letters, &word[letters.len()..]]
                .into_iter()
                .filter(|part| !part.is_empty())
                .map(sound),
        );
    }
    sounds
}
