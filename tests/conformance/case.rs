//! A case: one program, and what its header declares.

use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::common::is_exhaustive;

const VERDICTS: [&str; 8] = ["AC", "WA", "TLE", "MLE", "OLE", "RE", "CE", "JE"];

#[derive(Clone, Default)]
pub struct Case {
    /// Such as `time/spin.py`.
    pub id: String,
    /// Not always UTF-8.
    pub source: Vec<u8>,
    /// The name to submit it under.
    pub name: String,
    pub language: String,
    pub problem: String,
    /// Options of `agon submit`.
    pub limits: Vec<String>,
    pub verdict: String,
    /// Words that the report must give as the reason.
    pub says: String,
    /// A confinement case's verdict with no sandbox.
    pub unconfined: Option<String>,
    /// A shell command that fails where the toolchain is too old for it.
    pub requires: Option<String>,
    /// Whether it runs without `AGON_EXHAUSTIVE=1` too.
    pub is_quick: bool,
    pub is_race: bool,
    pub is_slow: bool,
}

impl Case {
    /// The folder that it lies in.
    pub fn kind(&self) -> &str {
        self.id.split('/').next().unwrap()
    }

    /// A right program in a contestant's style, which must work under `agon run` too.
    pub fn is_contest(&self) -> bool {
        self.kind() == "contest"
    }

    pub fn mentions(&self, word: &str) -> bool {
        String::from_utf8_lossy(&self.source).contains(word)
    }
}

pub fn suite_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/conformance")
}

pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let listing = fs::read_dir(folder).unwrap();
    let mut paths: Vec<_> = listing.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

/// The cases to run: those that `AGON_CASES` chooses, or else the quick ones, or all of them in an
/// exhaustive run.
pub fn load() -> Vec<Case> {
    let all = || matching("").into_iter();
    match env::var("AGON_CASES").as_deref() {
        Ok("confinement") => all().filter(|case| case.unconfined.is_some()).collect(),
        Ok(wanted) => matching(wanted),
        Err(_) => all().filter(|case| case.is_quick || is_exhaustive()).collect(),
    }
}

/// One for each language of each file whose path holds `wanted`.
pub fn matching(wanted: &str) -> Vec<Case> {
    let root = suite_folder().join("cases");
    let files = entries(&root).into_iter().flat_map(|kind| entries(&kind));
    let ids = files.map(|file| file.strip_prefix(&root).unwrap().to_str().unwrap().to_owned());
    let ids: Vec<_> = ids.filter(|id| id.contains(wanted)).collect();
    assert!(!ids.is_empty(), "no case's path holds “{wanted}”");
    ids.iter().flat_map(|id| parse(id, &fs::read(root.join(id)).unwrap())).collect()
}

fn parse(id: &str, source: &[u8]) -> Vec<Case> {
    let (mark, mut languages) = match id.rsplit('.').next().unwrap() {
        "c" => ("// ", "c"),
        "cpp" => ("// ", "cpp"),
        "rs" => ("// ", "rust"),
        "java" => ("// ", "java"),
        "js" => ("// ", "javascript"),
        "py" => ("# ", "python"),
        _ => panic!("{id}: unknown extension"),
    };
    let mut case = Case {
        id: id.to_owned(),
        source: source.to_owned(),
        name: id.rsplit('/').next().unwrap().to_owned(),
        problem: "sum".to_owned(),
        ..Case::default()
    };
    let text = String::from_utf8_lossy(source);
    let lines = text.trim_start_matches('\u{feff}').lines();
    // The first line describes it.
    for line in lines.map_while(|line| line.strip_prefix(mark)).skip(1) {
        match line.split_once(": ").unwrap_or((line, "")) {
            ("verdict", code) if VERDICTS.contains(&code) => case.verdict = code.to_owned(),
            ("unconfined", code) if VERDICTS.contains(&code) => case.unconfined = Some(code.into()),
            ("says", words) => case.says = words.to_owned(),
            ("problem", problem) => case.problem = problem.to_owned(),
            ("name", name) => case.name = name.to_owned(),
            ("language", listed) => languages = listed,
            (kind @ ("time" | "memory"), limit) => {
                case.limits.push(format!("--{kind}-limit={limit}"))
            }
            ("requires", command) => case.requires = Some(command.to_owned()),
            ("quick", "yes") => case.is_quick = true,
            ("race", "yes") => case.is_race = true,
            ("slow", "yes") => case.is_slow = true,
            ("architecture", only) if only != env::consts::ARCH => return Vec::new(),
            ("architecture", _) => {}
            _ => panic!("{id}: cannot read the header line “{line}”"),
        }
    }
    assert!(!case.verdict.is_empty(), "{id}: no verdict");
    assert_ne!(case.unconfined.as_ref(), Some(&case.verdict), "{id} would pass with no sandbox");
    assert!(
        case.unconfined.is_some() || !case.mentions("VICTIM_"),
        "{id}: no `unconfined` verdict"
    );
    assert!(!case.is_contest() || case.verdict == "AC", "{id}: not a right program");
    let in_language = |language: &str| Case { language: language.to_owned(), ..case.clone() };
    languages.split(' ').map(in_language).collect()
}
