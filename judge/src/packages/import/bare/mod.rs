//! A folder of nothing but tests, under any of the usual namings.

pub(super) mod names;
mod scan;

use std::collections::HashSet;

use self::names::{BalticName, Naming};
use self::scan::{Pair, Scan, listed};
use super::Format;
use super::draft::{Draft, Subtask, Test};
use super::importer::Importer;
use super::package::Package;
use crate::load::calls::may_be_program;
use crate::model::file_name::{extension, stem};
use crate::model::{Locale, Message, Result, Scoring, msg};
use crate::packages::paths::joined;

pub const FORMAT: Format = Format { name: "tests", recognises, is_last_resort: true, read };

const JUDGING_PROGRAMS: [&str; 7] =
    ["checker", "check", "chk", "interactor", "manager", "grader", "spj"];

/// A folder that only holds other folders of tests is a contest, and is not recognised.
fn recognises(package: &Package) -> bool {
    let Ok(scan) = Scan::of(package) else { return false };
    let has_own = scan.tests.iter().any(|(place, _)| !place.path.contains('/'));
    scan.has_tests() && (has_own || scan.folder_with_tests(package).is_none())
}

fn read(package: &Package, _: &Importer) -> Result<Draft> {
    let scan = Scan::of(package)?;
    if let Some(folder) = scan.folder_with_tests(package) {
        return Err(package.error(folder, msg!("bare-more-tests")));
    }
    let (naming, task) = scan.naming(package)?;
    let mut draft = Draft::default();
    if !task.is_empty() {
        draft.title.0 = vec![(Locale::En, task.to_owned())];
    }
    if naming == Naming::Greek {
        let input = format!("{task}.in");
        let output = format!("{task}.out");
        draft.notes.push(msg!("bare-named-files", input, output));
        draft.input_file = Some(input);
        draft.output_file = Some(output);
        draft.standard_streams = true;
    }
    refuse_judging_programs(package, &scan)?;
    draft.notes.extend(judging_program_outside(package));
    let pairs = scan.pairs(package)?;
    let mut baltic = baltic_names(&pairs).map(Vec::into_iter);
    let mut groups = Vec::new();
    for Pair { place, file, answer } in pairs {
        let number = names::subtask(naming, &file.id);
        let mut test =
            Test::new(&*file.id, package.file(&place.path)?, Some(package.file(answer)?));
        test.is_sample = place.is_sample
            || names::is_sample(&file.id)
            || file.naming != naming
            || (number == Some(0) && naming == Naming::Plain && place.subtask.is_none());
        if let Some(name) = baltic.as_mut().and_then(Iterator::next) {
            test.is_sample = name.is_public;
            groups.extend(
                name.subtasks.iter().map(|digit| (draft.tests.len(), Some(digit.to_string()))),
            );
        } else if !test.is_sample {
            let subtask = place.subtask.clone().or(number.map(|number| number.to_string()));
            groups.push((draft.tests.len(), subtask));
        }
        draft.tests.push(test);
    }
    if baltic.is_some() {
        groups.sort_by(|a, b| a.1.cmp(&b.1));
    }
    score(&mut draft, naming, groups);
    take_others(package, &scan, &mut draft)?;
    Ok(draft)
}

/// In the IOI's `task.2-13` the first number is a subtask's, and so it repeats.
fn baltic_names<'s>(pairs: &[Pair<'s>]) -> Option<Vec<BalticName<'s>>> {
    let names: Vec<_> =
        pairs.iter().map(|pair| BalticName::read(&pair.file.id)).collect::<Option<_>>()?;
    let numbers: HashSet<_> = names.iter().map(|name| name.number).collect();
    let is_plain = names.iter().any(|name| name.is_public || name.subtasks.len() > 1);
    (numbers.len() == names.len() && is_plain).then_some(names)
}

/// Nothing says how to call one, and without it right outputs would be rejected. It may lie in a
/// folder of its own, or above the tests.
fn refuse_judging_programs(package: &Package, scan: &Scan) -> Result<()> {
    let mut paths = [&scan.others[..], &scan.folders].concat();
    for above in ["..", "../.."] {
        let entries = package.list(above).unwrap_or_default();
        paths.extend(entries.iter().map(|entry| joined(above, &entry.name)));
        // Further up is the contest's, and not this problem's.
        if entries.iter().filter(|entry| entry.is_folder).count() > 1 {
            break;
        }
    }
    let is_one = |path: &String| {
        JUDGING_PROGRAMS.contains(&stem(path).to_lowercase().as_str())
            && (may_be_program(path) || extension(path).is_empty())
    };
    paths
        .into_iter()
        .find(is_one)
        .map_or(Ok(()), |path| Err(package.error(&path, msg!("bare-judging-program"))))
}

/// One beside the imported folder may be another problem's, so it only gets a note.
fn judging_program_outside(package: &Package) -> Option<Message> {
    let sources =
        |name: &str| ["cpp", "cc", "c", "py", "pas"].map(|ending| format!("{name}.{ending}"));
    let mut names = JUDGING_PROGRAMS.into_iter().flat_map(sources);
    let name = names.find(|name| package.file_outside(&format!("../{name}")).is_some())?;
    Some(msg!("bare-judging-program-outside", name))
}

/// No folder says what its tests are worth, so the report says what is assumed.
fn score(draft: &mut Draft, naming: Naming, groups: Vec<(usize, Option<String>)>) {
    let mut subtasks: Vec<Subtask> = Vec::new();
    for (test, name) in groups.iter().filter_map(|(test, name)| Some((*test, name.as_ref()?))) {
        match subtasks.iter_mut().find(|subtask| subtask.name == *name) {
            Some(subtask) => subtask.tests.push(test),
            None => subtasks.push(Subtask::new(name, 0.0, vec![test])),
        }
    }
    let count = subtasks.len();
    let ungrouped = groups.iter().find(|(_, name)| name.is_none()).filter(|_| count > 0);
    if let Some((test, _)) = ungrouped {
        draft.notes.push(msg!("bare-subtasks-unclear", name = draft.tests[*test].name));
    }
    let is_one_test_each = naming == Naming::Coci && count == groups.len();
    if count > 1 && ungrouped.is_none() && !is_one_test_each {
        // In whole points where they go round, and the later subtasks get what is left over.
        let unit = if count <= 100 { 1 } else { 100 };
        for (position, subtask) in subtasks.iter_mut().enumerate() {
            subtask.points = ((100 * unit + position) / count) as f64 / unit as f64;
        }
        draft.subtasks = subtasks;
        draft.notes.push(msg!("bare-equal-subtasks", count));
    } else if naming == Naming::Plain {
        draft.notes.push(msg!("bare-all-or-nothing"));
    } else {
        draft.scoring = Scoring::Sum;
        draft.notes.push(msg!("bare-equal-tests"));
    }
}

fn take_others(package: &Package, scan: &Scan, draft: &mut Draft) -> Result<()> {
    let mut left_out: Vec<_> = scan.folders.iter().map(|folder| format!("{folder}/")).collect();
    for path in &scan.others {
        if package.file(path).is_err() {
            package.readable_below(path, &mut draft.notes)?;
        } else if path.eq_ignore_ascii_case("statement.md") {
            draft.add_document("statement", None, &package.read_text(path)?);
        } else if extension(path) == "pdf" {
            draft.attach(path, package.file(path)?);
        } else {
            left_out.push(path.clone());
        }
    }
    draft.notes.push(msg!("bare-compared-by-tokens"));
    if !left_out.is_empty() {
        draft.notes.push(msg!("bare-left-out", names = listed(left_out.into_iter())));
    }
    Ok(())
}
