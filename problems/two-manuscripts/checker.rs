//! Accepts any longest common subsequence.

use kit::{Checker, Tokens, fail, reject, tr};

const MOST_LETTERS_SHOWN: usize = 20;

fn main() {
    let mut checker = Checker::from_env();
    checker.input.ints(2);
    let texts = [checker.input.word(), checker.input.word()];
    let best = read_common(&mut checker.answer, &texts);
    let found = read_common(&mut checker.output, &texts);
    let (most, length) = (best.len(), found.len());
    if length > most {
        fail("the output is longer than the reference's answer");
    }
    if length < most {
        let example = if most <= MOST_LETTERS_SHOWN { format!(" ({best})") } else { String::new() };
        reject(&tr(
            format!("your text has length {length}, but one of length {most} exists{example}"),
            format!("το κείμενό σου έχει μήκος {length}, αλλά υπάρχει με μήκος {most}{example}"),
        ));
    }
    checker.finish()
}

/// Reads a length and a text of that length, which must be a subsequence of both `texts`.
fn read_common(tokens: &mut Tokens, texts: &[String; 2]) -> String {
    let claimed = tokens.int();
    let common = if claimed == 0 { String::new() } else { tokens.word() };
    if !common.bytes().all(|letter| letter.is_ascii_lowercase()) {
        tokens.blame(tr(
            "the text may hold only the letters a to z",
            "το κείμενο πρέπει να έχει μόνο γράμματα από a ως z",
        ));
    }
    let length = common.len();
    if claimed != length as i64 {
        tokens.blame(&tr(
            format!("you print the length {claimed}, but your text has length {length}"),
            format!("τυπώνεις μήκος {claimed}, αλλά το κείμενό σου έχει μήκος {length}"),
        ));
    }
    for (number, text) in (1..).zip(texts) {
        let mut rest = text.chars();
        for (place, letter) in (1..).zip(common.chars()) {
            if !rest.any(|other| other == letter) {
                tokens.blame(&tr(
                    format!(
                        "in manuscript {number}, no '{letter}' is left for your letter {place}"
                    ),
                    format!(
                        "στο χειρόγραφο {number} δεν μένει '{letter}' για το {place}ο γράμμα σου"
                    ),
                ));
            }
        }
    }
    common
}
