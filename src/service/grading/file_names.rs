//! What a file's name says: whose it is, on each platform, and which problem it is for.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::service::spelling::plain_words;

/// Words that tell one attempt from another, and are nobody's name.
const VERSION_WORDS: &str = "copy final fixed new old v ver version αντιγραφο τελικο";

/// A name in one of Moodle's downloads: a folder, or the start of a file's name.
#[derive(Debug, PartialEq)]
pub struct Moodle<'a> {
    pub student: &'a str,
    /// Tells two students of one name apart. It differs from one assignment to the next.
    pub number: &'a str,
    /// Empty for a folder.
    pub file: &'a str,
}

impl<'a> Moodle<'a> {
    pub fn read(name: &'a str) -> Option<Self> {
        let (owner, rest) = name.split_once("_assignsubmission_")?;
        let is_numbered =
            |(_, number): &(&str, &str)| number.bytes().all(|byte| byte.is_ascii_digit());
        let (student, number) = owner.rsplit_once('_').filter(is_numbered).unwrap_or((owner, ""));
        Some(Self { student, number, file: rest.split_once('_').map_or("", |(_, file)| file) })
    }
}

/// Open eClass gives each upload its student's name, in Latin letters: `Anna_Pappa_1234_(apappa)`.
pub fn eclass_student(stem: &str) -> Option<String> {
    static NAME: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"^.+[ _]\(([^()]+)\)$").expect("it is fixed"));
    let username = NAME.captures(stem)?.get(1)?.as_str();
    // Windows numbers its copies in the same way.
    let is_copy = plain_words(username).iter().all(|word| only_tells_attempts_apart(word));
    (!is_copy).then(|| stem.replace('_', " "))
}

/// The name without `.txt` after a source's own ending, which Notepad adds and Windows hides.
pub fn without_txt(name: &str, is_source: impl Fn(&str) -> bool) -> &str {
    let inner = name.rsplit_once('.').filter(|(_, ending)| ending.eq_ignore_ascii_case("txt"));
    inner.map(|(inner, _)| inner).filter(|inner| is_source(inner)).unwrap_or(name)
}

pub fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

fn is_version(word: &str) -> bool {
    let letters = word.trim_end_matches(|c: char| c.is_ascii_digit());
    letters.is_empty() || VERSION_WORDS.split(' ').any(|known| known == letters)
}

/// A long number is a student's own.
fn only_tells_attempts_apart(word: &str) -> bool {
    is_version(word) && !word.parse::<u64>().is_ok_and(|number| number > 99)
}

/// `Anna Pappa (1)` and `Anna Pappa_v2` are both hers. Any other number may be a part of the name.
pub fn without_version(name: &str) -> &str {
    static END: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?i)([ _-]*\(\d{1,2}\)|[ _-]+(v\d+|final|copy))+$").expect("it is fixed")
    });
    END.find(name).map_or(name, |end| &name[..end.start()]).trim_matches([' ', '_', '-', '.'])
}

/// The problems' ids.
pub struct ProblemNames(Vec<(String, Vec<String>)>);

/// A problem that a name mentions.
#[derive(Debug, PartialEq)]
pub struct Mention {
    pub problem: usize,
    /// The name's other words, unless they only tell attempts apart.
    pub rest: String,
}

impl ProblemNames {
    pub fn new(ids: &[String]) -> Self {
        Self(ids.iter().map(|id| (id.clone(), plain_words(id))).collect())
    }

    /// The id must be there as whole words, perhaps with a number joined to its end. Of `nim` and
    /// `nim-duel` the longer counts. A name that mentions two problems says nothing.
    pub fn mentioned_in(&self, stem: &str) -> Option<Mention> {
        if let Some(problem) = self.0.iter().position(|(id, _)| id == stem) {
            return Some(Mention { problem, rest: String::new() });
        }
        let typed: Vec<_> =
            stem.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let words: Vec<_> = typed.iter().map(|word| plain_words(word).concat()).collect();
        let mut found = Vec::new();
        for (problem, (_, id)) in self.0.iter().enumerate().filter(|(_, (_, id))| !id.is_empty()) {
            let id_text = id.concat();
            for length in [id.len(), 1] {
                for (start, part) in words.windows(length).enumerate() {
                    let Some(extra) = part.concat().strip_prefix(&id_text).map(str::to_owned)
                    else {
                        continue;
                    };
                    // `task12` is not `task1`.
                    let lengthens_number = id_text.ends_with(|c: char| c.is_ascii_digit())
                        && extra.starts_with(|c: char| c.is_ascii_digit());
                    if is_version(&extra) && !lengthens_number {
                        found.push((id_text.len(), problem, start..start + length));
                    }
                }
            }
        }
        let (longest, problem, place) = found.iter().max_by_key(|(length, ..)| *length)?;
        let is_beaten = |(length, other, own): &(usize, usize, std::ops::Range<usize>)| {
            other == problem
                || (length < longest && place.start <= own.start && own.end <= place.end)
        };
        let others = || (0..words.len()).filter(|at| !place.contains(at));
        let is_someones = others().any(|at| !only_tells_attempts_apart(&words[at]));
        let is_of_name = |at: &usize| !is_version(&words[*at]) || words[*at].parse::<u64>().is_ok();
        let rest = others().filter(|_| is_someones).filter(is_of_name).map(|at| typed[at]);
        found
            .iter()
            .all(is_beaten)
            .then(|| Mention { problem: *problem, rest: rest.collect::<Vec<_>>().join(" ") })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_problem_is_found_among_the_words_that_students_add() {
        let names = ProblemNames::new(&["maze", "nim", "nim-duel", "task1"].map(String::from));
        let found = |stem| names.mentioned_in(stem).map(|found| (found.problem, found.rest));
        for stem in
            ["maze (1)", "maze_v2", "MAZE2", "maze - Copy", "mazev3", "maze - Αντίγραφο (2)"]
        {
            assert_eq!(found(stem), Some((0, String::new())), "{stem}");
        }
        assert_eq!(found("Άννα Παππά - nim_duel"), Some((2, "Άννα Παππά".into())));
        assert_eq!(found("NimDuel_final_1115"), Some((2, "1115".into())));
        for stem in ["amazed", "maze nim", "task12", "nimble"] {
            assert_eq!(found(stem), None, "{stem}");
        }
    }

    #[test]
    fn each_platform_names_its_student() {
        let moodle = |student, number, file| Some(Moodle { student, number, file });
        assert_eq!(Moodle::read("Anna P_123_assignsubmission_file_"), moodle("Anna P", "123", ""));
        assert_eq!(Moodle::read("Anna P_123_assignsubmission_file"), moodle("Anna P", "123", ""));
        assert_eq!(Moodle::read("Team_assignsubmission_file_a_b.py"), moodle("Team", "", "a_b.py"));
        assert_eq!(
            eclass_student("Anna_Pappa_12_(apappa)").as_deref(),
            Some("Anna Pappa 12 (apappa)")
        );
        assert!(eclass_student("Bo_(1115200)").is_some());
        assert_eq!(
            ["maze (1)", "maze (copy)", "maze (v12)"].map(eclass_student),
            [None, None, None]
        );
        assert_eq!(["Anna (2)", "Anna_v2", "s10"].map(without_version), ["Anna", "Anna", "s10"]);
    }
}
