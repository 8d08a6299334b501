//! Gives each name on the class's files a row of the gradebook.

use std::collections::{HashMap, HashSet};

use super::layout::Label;
use crate::service::roster::{Fit, Roster};

#[derive(Default)]
pub struct Students {
    /// Those of the roster come first, in its order.
    pub names: Vec<String>,
    pub rows: HashMap<Label, usize>,
    /// How many of the names are the roster's.
    pub listed: usize,
}

impl Students {
    pub fn new(labels: &[&Label], roster: Option<&Roster>) -> Self {
        // Two numbers for one name in one download are two students.
        let mut numbers = HashMap::<_, HashSet<_>>::new();
        for Label { name, number } in labels {
            if let Some((folder, number)) = number {
                numbers.entry((folder, name)).or_default().insert(number);
            }
        }
        let shown = |label: &Label| match &label.number {
            Some((folder, number)) if numbers[&(folder, &label.name)].len() > 1 => {
                format!("{} ({number})", label.name)
            }
            _ => label.name.clone(),
        };
        let mut seen = HashSet::new();
        let names: Vec<_> = labels
            .iter()
            .map(|label| shown(label))
            .filter(|name| seen.insert(name.clone()))
            .collect();
        let on_roster = roster.map(|roster| matched(&names, roster)).unwrap_or_default();
        let listed = roster.iter().flat_map(|roster| &roster.0).map(|student| student.name.clone());
        let mut students = Self { names: listed.collect(), ..Self::default() };
        students.listed = students.names.len();
        let mut rows = HashMap::new();
        for name in &names {
            let row = on_roster.get(name).copied().unwrap_or_else(|| {
                students.names.push(name.clone());
                students.names.len() - 1
            });
            rows.insert(name, row);
        }
        students.rows =
            labels.iter().map(|label| ((*label).clone(), rows[&shown(label)])).collect();
        students
    }
}

/// A name that only partly fits a student is not taken for theirs if another name fits them too,
/// since the two may be different people.
fn matched<'n>(names: &'n [String], roster: &Roster) -> HashMap<&'n String, usize> {
    let found: Vec<_> = names.iter().filter_map(|name| Some((name, roster.find(name)?))).collect();
    let mut claims = HashMap::<usize, usize>::new();
    found.iter().for_each(|(_, (student, _))| *claims.entry(*student).or_default() += 1);
    let is_sure =
        |(_, (student, fit)): &&(_, (usize, Fit))| *fit >= Fit::Name || claims[student] == 1;
    found.iter().filter(is_sure).map(|(name, (student, _))| (*name, *student)).collect()
}
