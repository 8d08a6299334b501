//! Finds the tests that lie beside a source, as people and other tools save them.
//!
//! Tests that are named after the source come first. Only without any are numbered ones taken, and
//! never those that are named after another source.

mod cph;
mod names;

use std::collections::HashMap;
use std::io::Read;
use std::path::{Path, PathBuf};

use self::cph::Saved;
use self::names::InputName;
use crate::model::file_name::{extension, stem};
use crate::model::{CaseData, Error, Folder, Languages, OwnCase, Problem, Result, msg};

/// Below the source's own folder.
const PLACES: [&str; 5] = ["", "test", "tests", "testcases", "samples"];
const MOST_TESTS: usize = 1000;

/// One folder, with the inputs in it.
struct Place {
    path: PathBuf,
    /// Each file's name, by that name in lower case: Windows does not tell the two apart.
    files: HashMap<String, String>,
    inputs: Vec<InputName>,
}

impl Problem {
    /// Makes a problem of the tests beside a source, if it has any. It fails if it is not clear
    /// which of them are meant.
    pub fn beside(source: &Path, languages: &Languages) -> Result<Option<Self>> {
        let name = file_name(source);
        let folder = source.parent().unwrap_or(Path::new(""));
        let mut problem = Self::without_tests(&name);
        add_cph_tests(&mut problem, source, cph::files_for(folder, &name))?;

        let places = PLACES.iter().map(|place| folder.join(place));
        let places = places.filter(|path| Path::new(".").join(path).is_dir());
        let mut places = places.map(Place::read).collect::<Result<Vec<_>>>()?;
        let files = places.iter().take(1).flat_map(|place| place.files.values());
        let is_source = |file: &&String| languages.all().iter().any(|known| known.owns(file));
        let stems: Vec<_> = files.filter(is_source).map(|file| stem(file).to_owned()).collect();
        let own_stem = stem(&name);
        // Among `1068.cpp` and `1069.cpp`, `1068.in` is not just a test's number.
        let is_number = |stem: &str| stem.parse::<u64>().is_ok();
        let numbers_are_names =
            is_number(own_stem) && stems.iter().any(|other| other != own_stem && is_number(other));
        let may_be_named = |input: &InputName| numbers_are_names || !input.is_numbered();
        // `a1.in` is for `a1.cpp` rather than for `a.cpp`.
        let is_for_another = |input: &InputName| {
            let own_length = if input.is_for(own_stem) { own_stem.len() } else { 0 };
            may_be_named(input)
                && stems.iter().any(|other| other.len() > own_length && input.is_for(other))
        };
        for place in &mut places {
            place.inputs.retain(|input| !is_for_another(input));
        }
        let is_named = |input: &InputName| may_be_named(input) && input.is_for(own_stem);
        let has_named = places.iter().flat_map(|place| &place.inputs).any(is_named);
        if has_named || !problem.own_cases.is_empty() {
            places.iter_mut().for_each(|place| place.inputs.retain(is_named));
        } else {
            places = Vec::from_iter(only_numbered_place(source, places)?);
        }
        places.iter().try_for_each(|place| place.add_to(&mut problem))?;
        Ok(Some(problem).filter(|problem| !problem.own_cases.is_empty()))
    }

    /// Makes a problem for a source out of a folder of tests, one input, or one of cph's files.
    /// `None` if there is no test at that path.
    pub fn of_tests_at(path: &Path, source: &Path, languages: &Languages) -> Result<Option<Self>> {
        let mut problem = Self::without_tests(&file_name(source));
        let file = file_name(path);
        if path.is_dir() {
            let own_folder = Path::new(".").join(source.parent().unwrap_or(source));
            // The source's own folder may hold other sources' tests too.
            if own_folder.canonicalize().ok() == path.canonicalize().ok()
                && let Ok(Some(beside)) = Self::beside(source, languages)
            {
                return Ok(Some(beside));
            }
            Place::read(path.to_owned())?.add_to(&mut problem)?;
        } else if path.is_file() && extension(&file) == "prob" {
            Saved::read(path)?.add_to(&mut problem);
        } else if path.is_file() {
            let mut place = Place::read(path.parent().unwrap_or(path).to_owned())?;
            place.inputs.retain(|input| input.file == file);
            place.add_to(&mut problem)?;
        }
        Ok(Some(problem).filter(|problem| !problem.own_cases.is_empty()))
    }
}

fn add_cph_tests(problem: &mut Problem, source: &Path, files: Vec<PathBuf>) -> Result<()> {
    let saved = files.iter().map(|file| Saved::read(file)).collect::<Result<Vec<_>>>()?;
    if saved.iter().any(|one| one.name != saved[0].name) {
        return Err(unclear(source, files));
    }
    saved.into_iter().for_each(|one| one.add_to(problem));
    Ok(())
}

fn only_numbered_place(source: &Path, mut places: Vec<Place>) -> Result<Option<Place>> {
    places.retain(|place| !place.inputs.is_empty());
    let is_numbered = |place: &Place| place.inputs.iter().any(InputName::is_numbered);
    match &places[..] {
        [] => Ok(None),
        [only] if is_numbered(only) => Ok(places.pop()),
        [only] => Err(unclear(source, only.inputs.iter().map(|one| only.path.join(&one.file)))),
        _ => Err(unclear(source, places.iter().map(|place| Path::new(".").join(&place.path)))),
    }
}

/// Lists a command for each choice.
fn unclear(source: &Path, choices: impl IntoIterator<Item = PathBuf>) -> Error {
    const MOST_LISTED: usize = 10;
    let quoted = |path: &Path| {
        let text = path.to_string_lossy();
        shlex::try_quote(&text).unwrap_or_default().into_owned()
    };
    let error = Error::user(msg!("tests-unclear")).in_file(source);
    choices.into_iter().take(MOST_LISTED).fold(error, |error, tests| {
        error.note(msg!("tests-choice", tests = quoted(&tests), file = quoted(source)))
    })
}

impl Place {
    fn read(path: PathBuf) -> Result<Self> {
        let files = Folder::on_disk(Path::new(".").join(&path)).files_in("")?;
        let inputs = files.iter().filter_map(|file| InputName::read(file)).collect();
        let files = files.into_iter().map(|file| (file.to_lowercase(), file)).collect();
        Ok(Self { path, files, inputs })
    }

    fn add_to(&self, problem: &mut Problem) -> Result<()> {
        if problem.own_cases.len() + self.inputs.len() > MOST_TESTS {
            let folder = Path::new(".").join(&self.path);
            return Err(Error::user(msg!("tests-too-many", limit = MOST_TESTS)).in_file(&folder));
        }
        for input in &self.inputs {
            let answers =
                input.answers.iter().flat_map(|name| self.files.get(&name.to_lowercase()));
            let answer = answers.map(|name| self.path.join(name)).find(|file| !is_program(file));
            let path = self.path.join(&input.file);
            problem.own_cases.push(OwnCase {
                name: path.strip_prefix(".").unwrap_or(&path).display().to_string(),
                input: CaseData::File(path),
                answer: answer.map(CaseData::File),
                is_sample: true,
            });
        }
        Ok(())
    }
}

/// `a.out` is what a compiler writes, more often than it is the answer to `a.in`.
fn is_program(file: &Path) -> bool {
    let mut start = [0; 4];
    let opened = Folder::on_disk(file).open("");
    opened.is_ok_and(|mut file| file.read_exact(&mut start).is_ok()) && start == *b"\x7fELF"
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
