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

/// How a passport spells the letters that [`LATIN`] does not.
#[rustfmt::skip]
const OFFICIAL: [(&str, &str); 7] = [
    ("ου", "ou"), ("αυ", "av"), ("ευ", "ev"), ("θ", "th"), ("χ", "ch"), ("ψ", "ps"), ("β", "v"),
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

/// Its words in small Latin letters and digits, with Greek ones spelled much as in a passport.
pub fn in_latin_letters(text: &str) -> Vec<String> {
    let spell = |mut word: String| {
        // Before these letters, the upsilon of these pairs sounds as f.
        for next in "θκξπστφχψ".chars() {
            word = word.replace(&format!("αυ{next}"), &format!("af{next}"));
            word = word.replace(&format!("ευ{next}"), &format!("ef{next}"));
        }
        let word = OFFICIAL.iter().fold(word, |word, (greek, latin)| word.replace(greek, latin));
        word.chars().map(latin).filter(char::is_ascii).collect::<String>()
    };
    plain_words(text).into_iter().map(spell).filter(|word| !word.is_empty()).collect()
}

fn latin(letter: char) -> char {
    let position = GREEK.chars().position(|greek| greek == letter);
    position.and_then(|position| LATIN.chars().nth(position)).unwrap_or(letter)
}

/// A word as it is whether it was typed in Greek or in Latin letters.
pub fn sound(word: &str) -> String {
    let word: String = word.chars().map(latin).collect();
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
