//! Reads from a file's name whether it is a test's input, where its answer would be, and which
//! source it is for.

use std::sync::LazyLock;

use regex_lite::Regex;

/// Each form of an input's name, and the names of its answer, the surest first: a program may have
/// written a `.out` itself. `$1` is the name's own part, and `$2` the rest that an answer repeats.
#[rustfmt::skip]
const FORMS: [(&str, &[&str]); 5] = [
    (r"^(.+)\.in((?:\.txt)?)$", &["$1.ans$2", "$1.out$2", "$1.ans", "$1.out", "$1.ans.txt", "$1.out.txt"]),
    // CompetiTest's.
    (r"^(.+)_input(\d+\.txt)$", &["${1}_output$2"]),
    (r"^()input([-_]?\d+(?:\.txt)?)$", &["expected$2", "answer$2", "output$2"]),
    (r"^()in([-_]?\d+(?:\.txt)?)$", &["ans$2", "exp$2", "out$2"]),
    // Its `output.txt` is what the program wrote last.
    (r"^()in(?:put)?(\.txt)$", &["expected$2", "answer$2", "ans$2"]),
];

static PATTERNS: LazyLock<[Regex; 5]> = LazyLock::new(|| FORMS.map(|(form, _)| pattern(form)));
static NUMBERED: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?:(?:sample|example|test|case|input|in)[-_. ]?)?\d*$"));

fn pattern(form: &str) -> Regex {
    Regex::new(&format!("(?i){form}")).expect("the patterns above are valid")
}

pub struct InputName {
    pub file: String,
    /// The name without the words that make it an input's.
    label: String,
    pub answers: Vec<String>,
}

impl InputName {
    pub fn read(file: &str) -> Option<Self> {
        let mut forms = PATTERNS.iter().zip(FORMS);
        let (parts, answers) =
            forms.find_map(|(pattern, (_, answers))| Some((pattern.captures(file)?, answers)))?;
        let answer = |form: &&str| {
            let mut name = String::new();
            parts.expand(form, &mut name);
            name
        };
        let answers = answers.iter().map(answer).collect();
        Some(Self { file: file.to_owned(), label: parts[1].to_lowercase(), answers })
    }

    /// Whether it is only a number, perhaps after a word like `sample`, and so names no source.
    pub fn is_numbered(&self) -> bool {
        NUMBERED.is_match(&self.label)
    }

    /// Whether it is named after a source with this stem: `a_1` and `a2` are for `a`, `ab` is not.
    pub fn is_for(&self, stem: &str) -> bool {
        let Some(rest) = self.label.strip_prefix(&stem.to_lowercase()) else { return false };
        // `10.in` is not for `1.cpp`.
        let number_may_follow = !stem.ends_with(|c: char| c.is_ascii_digit());
        let is_number = rest.chars().all(|c| c.is_ascii_digit());
        rest.is_empty() || rest.starts_with(['_', '-', '.', ' ']) || is_number && number_may_follow
    }
}

#[cfg(test)]
mod tests {
    use super::InputName;

    #[test]
    fn each_tool_s_names_give_their_answer_and_their_source() {
        for (input, answer, is_for_a, is_numbered) in [
            ("1.in", "1.out", false, true),
            ("sample-2.in", "sample-2.out", false, true),
            ("1.in.txt", "1.out.txt", false, true),
            ("A_1.in", "A_1.ans", true, false),
            ("a2.in", "a2.out", true, false),
            ("ab_1.in", "ab_1.out", false, false),
            ("a_input0.txt", "a_output0.txt", true, false),
            ("input3.txt", "output3.txt", false, true),
            ("in1", "ans1", false, true),
            ("input.txt", "expected.txt", false, true),
        ] {
            let name = InputName::read(input).unwrap();
            assert!(name.answers.contains(&answer.to_owned()), "{input}: {:?}", name.answers);
            assert_eq!((name.is_for("a"), name.is_numbered()), (is_for_a, is_numbered), "{input}");
        }
        assert!(!InputName::read("input.txt").unwrap().answers.contains(&"output.txt".to_owned()));
        assert!(!InputName::read("10.in").unwrap().is_for("1"));
        for other in ["a.cpp", "index1", "in", "notes.txt", "a_output0.txt"] {
            assert!(InputName::read(other).is_none(), "{other}");
        }
    }
}
