//! Finds a problem's solutions, and reads what `solutions/expected.toml` says that each must get.

use super::{Value, calls, overrides};
use crate::model::file_name::{extension, stem};
use crate::model::{Localized, OnTests, Problem, Result, Solution, Verdict, msg};

pub const EXPECTED: &str = "solutions/expected.toml";

impl Problem {
    /// The author's explanations of its known-wrong solutions, which a diagnosis quotes.
    pub fn known_mistakes(&self) -> Result<Vec<Localized>> {
        Ok(read(self)?.into_iter().filter_map(|solution| solution.mistake).collect())
    }
}

/// The reference first.
pub fn read(problem: &Problem) -> Result<Vec<Solution>> {
    let mut names = problem.folder.files_in("solutions")?;
    names.retain(|name| calls::may_be_program(name));
    names.sort_by_key(|name| stem(name) != "reference");
    let mut solutions: Vec<_> =
        names.iter().map(|name| Solution { name: name.clone(), ..Solution::default() }).collect();
    if problem.folder.has_file(EXPECTED) {
        for table in Value::read(&problem.folder, EXPECTED)?.entries()? {
            let folders = problem.folder.list("solutions")?;
            if folders.iter().any(|entry| entry.is_folder && entry.name == table.key) {
                solutions.push(declared(problem, table)?);
                continue;
            }
            let Some(position) = names.iter().position(|name| *name == table.key) else {
                // TOML reads [wrong.py] as a table `py` inside a table `wrong`.
                let is_split = |name: &&String| {
                    stem(name) == table.key && table.get(&extension(name)).is_some()
                };
                if let Some(name) = names.iter().find(is_split) {
                    return Err(table.error(msg!("solution-unquoted", name)));
                }
                let error = table.error(msg!("solution-missing", name = table.key));
                return Err(error.suggest(&table.key, &names));
            };
            solutions[position] = declared(problem, table)?;
        }
    }
    Ok(solutions)
}

fn verdicts(list: &Value) -> Result<Vec<Verdict>> {
    use Verdict::*;
    let known = [Ac, Wa, Tle, Mle, Ole, Re, Ce, Partial].map(|verdict| (verdict.code(), verdict));
    list.items().iter().map(|verdict| verdict.choice(&known)).collect()
}

fn failures(table: &Value) -> Result<Vec<Verdict>> {
    let listed = verdicts(table.require("verdict", "\"WA\"")?)?;
    Ok(listed.into_iter().filter(|verdict| *verdict != Verdict::Ac).collect())
}

fn score(value: &Value) -> Result<(f64, f64)> {
    match value.items() {
        [least, most] => Ok((least.number()?, most.number()?)),
        _ => value.number().map(|score| (score, score)),
    }
}

fn declared(problem: &Problem, table: &Value) -> Result<Solution> {
    table
        .allow(&["verdict", "required", "on", "passes", "score", "mistake", "language", "main"])?;
    let on = |table: &Value| {
        let tests =
            overrides::matching(table.allow(&["tests", "verdict", "required"])?, &problem.tests)?;
        let failures = failures(table)?;
        Ok(OnTests { tests, failures, required: table.optional("required", verdicts)? })
    };
    let subtask = |item: &Value| {
        let name = item.parsed(|name| Ok(name.to_owned()))?;
        let known = || problem.subtasks().iter().map(|subtask| &subtask.name);
        if known().any(|known| *known == name) {
            return Ok(name);
        }
        Err(item.error(msg!("value-unknown", key = "passes", value = name)).suggest(&name, known()))
    };
    Ok(Solution {
        name: table.key.clone(),
        language: table.optional("language", Value::text)?,
        main: table.optional("main", Value::text)?,
        failures: failures(table)?,
        required: table.optional("required", verdicts)?,
        on: table.or_default("on", |tables| tables.items().iter().map(on).collect())?,
        passes: table.optional("passes", |names| names.items().iter().map(subtask).collect())?,
        score: table.optional("score", score)?,
        mistake: table.optional("mistake", Value::localized)?,
    })
}
