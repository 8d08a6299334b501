//! A problem's solutions, and what `solutions/expected.toml` says that each must get.

use super::{Problem, calls, overrides};
use crate::config::Value;
use crate::message::msg;
use crate::{Localized, Result, Verdict};

pub const EXPECTED: &str = "solutions/expected.toml";

#[derive(Clone, Debug, Default)]
pub struct Solution {
    pub name: String,
    pub language: Option<String>,
    /// The file in which a folder starts.
    pub main: Option<String>,
    /// What its failing tests may get. Empty when it must be accepted.
    pub failures: Vec<Verdict>,
    /// Some test gets one of these. Without them, some test gets one of `failures`.
    pub required: Option<Vec<Verdict>>,
    pub on: Vec<OnTests>,
    pub passes: Option<Vec<String>>,
    /// The least and the most.
    pub score: Option<(f64, f64)>,
    pub mistake: Option<Localized>,
}

/// What a solution must get on some of the tests.
#[derive(Clone, Debug)]
pub struct OnTests {
    pub tests: Vec<usize>,
    pub failures: Vec<Verdict>,
    pub required: Option<Vec<Verdict>>,
}

impl Solution {
    pub fn file(&self) -> String {
        format!("solutions/{}", self.name)
    }
}

/// The reference first.
pub fn read(problem: &Problem) -> Result<Vec<Solution>> {
    let mut names = problem.folder.files_in("solutions")?;
    names.retain(|name| calls::may_be_program(name));
    names.sort_by_key(|name| calls::stem(name) != "reference");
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
                    calls::stem(name) == table.key && table.get(&calls::extension(name)).is_some()
                };
                if let Some(name) = names.iter().find(is_split) {
                    return Err(table.error(msg!("solution-unquoted", name = name)));
                }
                return Err(table
                    .error(msg!("solution-missing", name = table.key))
                    .suggest(&table.key, &names));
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
        Ok(OnTests {
            tests,
            failures: failures(table)?,
            required: table.optional("required", verdicts)?,
        })
    };
    let subtask = |item: &Value| {
        let name = item.parsed(|name| Ok(name.to_owned()))?;
        let known = || problem.subtasks().iter().map(|subtask| &subtask.name);
        match known().any(|known| *known == name) {
            true => Ok(name),
            false => Err(item
                .error(msg!("value-unknown", key = "passes", value = name))
                .suggest(&name, known())),
        }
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
