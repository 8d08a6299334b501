//! What the name of a file or a folder says about the tests.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Input,
    Answer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Naming {
    /// `task.in1`
    Greek,
    /// `task.in.1a`
    Coci,
    /// `1.in`, `input1.txt`, `I.1` and the like
    Plain,
}

#[derive(Debug, PartialEq)]
pub struct TestFile {
    pub side: Side,
    pub naming: Naming,
    /// Empty where the naming has none.
    pub task: String,
    /// What an input and its answer have in common.
    pub id: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FolderKind {
    Side(Side),
    Tests,
    Samples,
    Subtask,
}

pub fn folder(name: &str) -> Option<FolderKind> {
    let name = name.to_lowercase();
    let is_subtask = |word: &&str| {
        let number = name.strip_prefix(*word).map(|rest| rest.trim_start_matches(['-', '_', ' ']));
        number.is_some_and(starts_with_digit)
    };
    Some(match name.as_str() {
        "in" | "input" | "inputs" => FolderKind::Side(Side::Input),
        "out" | "output" | "outputs" | "ans" | "answers" => FolderKind::Side(Side::Answer),
        "test" | "tests" | "testcases" | "testdata" | "cases" | "data" | "secret" => {
            FolderKind::Tests
        }
        "sample" | "samples" | "example" | "examples" => FolderKind::Samples,
        _ if ["subtask", "sub", "st", "group"].iter().any(is_subtask) => FolderKind::Subtask,
        _ => return None,
    })
}

/// `within` is the side that the file's folder is for, if any.
pub fn file(name: &str, within: Option<Side>) -> Option<TestFile> {
    let found = |side, naming, task: &str, id: &str| {
        Some(TestFile { side, naming, task: task.to_owned(), id: id.to_owned() })
    };
    // Notepad adds this ending, and Windows hides it.
    let name = match name.rsplit_once('.') {
        Some((rest, ending)) if ending.eq_ignore_ascii_case("txt") => rest,
        _ => name,
    };
    let (stem, ending) = name.rsplit_once('.').unwrap_or((name, ""));
    if let Some(side) = side_of(ending).or((ending == "a").then_some(Side::Answer)) {
        return found(side, Naming::Plain, "", stem);
    }
    let (word, number) = split_at_digit(ending);
    if let Some(side) = side_of(word).filter(|_| is_number(number)) {
        return found(side, Naming::Greek, stem, number);
    }
    if let Some((task, word)) = stem.rsplit_once('.').filter(|_| starts_with_digit(ending))
        && let Some(side) = side_of(word)
    {
        return match task.strip_suffix(".dummy") {
            Some(task) => found(side, Naming::Coci, task, &format!("dummy-{ending}")),
            None => found(side, Naming::Coci, task, ending),
        };
    }
    let (word, id) = split_at_digit(name);
    let side = match word.to_lowercase().as_str() {
        "i." => Some(Side::Input),
        "o." => Some(Side::Answer),
        word => side_of(word.trim_end_matches(['.', '-', '_'])),
    };
    // A dot would make it a program, such as `input1.py`.
    match (side, within) {
        _ if id.is_empty() || id.contains('.') => None,
        (Some(side), _) => found(side, Naming::Plain, "", id),
        (None, Some(side)) => found(side, Naming::Plain, "", name),
        // Polygon's inputs have no ending.
        (None, None) => found(Side::Input, Naming::Plain, "", name).filter(|_| is_number(name)),
    }
}

fn side_of(word: &str) -> Option<Side> {
    match word.to_lowercase().as_str() {
        "in" | "inp" | "input" => Some(Side::Input),
        "out" | "output" | "ans" | "answer" | "sol" | "ok" => Some(Side::Answer),
        _ => None,
    }
}

pub fn is_sample(id: &str) -> bool {
    let id = id.to_lowercase();
    let words = ["sample", "samples", "example", "examples", "dummy"];
    id.split(|c: char| !c.is_alphabetic()).any(|word| words.contains(&word))
}

/// The subtask's number in the IOI's `2-07`, perhaps after a name, or in COCI's `2c`.
pub fn subtask(naming: Naming, id: &str) -> Option<u32> {
    let (_, rest) = split_at_digit(id);
    let (number, rest) =
        rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
    let is_grouped = match naming {
        Naming::Coci => rest.chars().all(|c| c.is_ascii_alphabetic()),
        _ => rest.strip_prefix(['-', '_']).is_some_and(starts_with_digit),
    };
    number.parse().ok().filter(|_| is_grouped)
}

/// The Baltic olympiad's `task.07p-23` is test 7, which is public and is in subtasks 2 and 3.
#[derive(Debug, PartialEq)]
pub struct BalticName<'a> {
    pub number: &'a str,
    pub is_public: bool,
    pub subtasks: Vec<char>,
}

impl<'a> BalticName<'a> {
    pub fn read(id: &'a str) -> Option<Self> {
        let (test, subtasks) = id.rsplit_once('.')?.1.split_once('-')?;
        let number = test.trim_end_matches('p');
        let are_listed = is_number(subtasks) && subtasks.as_bytes().is_sorted_by(|a, b| a < b);
        let subtasks: Vec<_> =
            subtasks.chars().filter(|digit| *digit != '0' || subtasks.len() > 1).collect();
        let is_public = number != test || subtasks.is_empty();
        (is_number(number) && are_listed && !subtasks.contains(&'0')).then_some(Self {
            number,
            is_public,
            subtasks,
        })
    }
}

/// Whether a folder is where a problem's author works, so that tests in it are drafts or copies.
pub fn is_working_folder(name: &str) -> bool {
    let words = "backup bak bin build draft drafts gen generator generators manual old scripts sol \
                 solution solutions src temp tmp trash unused work";
    let name = name.to_lowercase();
    name.split(|c: char| !c.is_alphabetic())
        .any(|word| words.split_whitespace().any(|known| known == word))
}

fn split_at_digit(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| c.is_ascii_digit()).unwrap_or(text.len()))
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 3000, failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn any_task_and_number_come_back_from_their_names(task in "[a-zİß0-9α-ω. -]{1,8}", number in 0..5000u32) {
            for (ending, naming) in [("in", Naming::Greek), ("in.", Naming::Coci)] {
                let found = file(&format!("{task}.{ending}{number}"), None);
                let task = task.clone();
                let id = number.to_string();
                prop_assert_eq!(found, Some(TestFile { side: Side::Input, naming, task, id }));
            }
            let id = file(&task, Some(Side::Answer)).map(|found| found.id).unwrap_or_default();
            prop_assert!(task.contains(&id));
            prop_assert!(subtask(Naming::Plain, &id).is_none() || id.contains('-'));
        }
    }
}
