//! A problem's solutions, and what `solutions/expected.toml` says that each must get.

use super::{Problem, calls};
use crate::config::Value;
use crate::message::msg;
use crate::{Localized, Result, Verdict};

pub const EXPECTED: &str = "solutions/expected.toml";

#[derive(Clone, Debug, Default)]
pub struct Solution {
    pub name: String,
    pub language: Option<String>,
    /// What its failing tests may get. Empty when it must be accepted.
    pub failures: Vec<Verdict>,
    pub passes: Option<Vec<String>>,
    pub score: Option<f64>,
    pub mistake: Option<Localized>,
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

fn declared(problem: &Problem, table: &Value) -> Result<Solution> {
    use Verdict::*;
    table.allow(&["verdict", "passes", "score", "mistake", "language"])?;
    let verdicts =
        [Ac, Wa, Tle, Mle, Ole, Re, Ce, Partial].map(|verdict| (verdict.code(), verdict));
    let listed =
        table.require("verdict", "\"WA\"")?.items().iter().map(|verdict| verdict.choice(&verdicts));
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
        failures: listed.filter(|verdict| !matches!(verdict, Ok(Ac))).collect::<Result<_>>()?,
        passes: table.optional("passes", |names| names.items().iter().map(subtask).collect())?,
        score: table.optional("score", Value::number)?,
        mistake: table.optional("mistake", Value::localized)?,
    })
}
