//! `gen/GEN`, and task-maker's `gen/cases.gen`: the subtasks, and how each test is made.

use std::collections::HashMap;

use crate::model::limits::MAX_TESTS;

/// What task-maker gives a validator, unless `cases.gen` says otherwise.
const VALIDATOR_ARGS: [&str; 2] = ["$INPUT", "$ST_NUM"];

#[derive(Debug, Default)]
pub struct Script {
    pub tests: Vec<Source>,
    pub subtasks: Vec<Group>,
    /// The default validator's path and arguments. `gen/GEN` names none.
    pub validator: Option<(String, Vec<String>)>,
    /// The paths of those that only some subtasks use.
    pub other_validators: Vec<String>,
}

#[derive(Debug, PartialEq)]
pub enum Source {
    Copy(String),
    /// With the generator's path. `gen/GEN` has only one generator, and does not name it.
    Run(Option<String>, Vec<String>),
}

#[derive(Debug, Default)]
pub struct Group {
    pub points: f64,
    pub name: String,
    /// Positions in [`Script::subtasks`], before its own.
    pub needs: Vec<usize>,
    pub tests: Vec<usize>,
}

/// The number of the first line that makes no sense.
pub type BadLine = usize;

impl Script {
    pub fn from_gen(text: &str) -> Result<Self, BadLine> {
        Self::read(text, |script, line| {
            let (call, comment) = line.split_once('#').unwrap_or((line, ""));
            let (command, rest) = comment.trim().split_once(':').unwrap_or_default();
            match (command, call.trim()) {
                ("ST", "") => script.add_subtask(rest.trim().parse::<u32>().ok()?.into(), ""),
                ("ST", _) => None,
                ("STNAME", "") => {
                    script.subtasks.last_mut().map(|own| own.name = rest.trim().into())
                }
                ("STDEP", "") => script.add_needs(rest),
                ("COPY", "") => script.add_test(Source::Copy(rest.trim().to_owned())),
                (_, "") => Some(()),
                _ => script.add_test(Source::Run(None, words(call))),
            }
        })
    }

    pub fn from_cases(text: &str) -> Result<Self, BadLine> {
        let mut generators = HashMap::<String, String>::new();
        let mut current = "default".to_owned();
        Self::read(text, |script, line| {
            let line = line.split('#').next().unwrap_or_default().trim();
            let run =
                |name: &str, args| Some(Source::Run(Some(generators.get(name)?.clone()), args));
            let Some(command) = line.strip_prefix(':') else {
                return if line.is_empty() {
                    Some(())
                } else {
                    script.add_test(run(&current, shlex::split(line)?)?)
                };
            };
            let all = shlex::split(command)?;
            match &all.iter().map(String::as_str).collect::<Vec<_>>()[..] {
                ["RUN", name, ..] => script.add_test(run(name, all[2..].to_vec())?)?,
                ["GEN", name] => current = (*name).to_owned(),
                ["GEN", name, path, ..] => drop(generators.insert((*name).into(), (*path).into())),
                ["VAL", "default", path] => {
                    script.validator = Some(((*path).into(), Self::validator_args()))
                }
                ["VAL", "default", path, ..] => {
                    script.validator = Some(((*path).into(), all[3..].to_vec()))
                }
                ["VAL", _, path, ..] => script.other_validators.push((*path).to_owned()),
                ["SUBTASK", points, name @ ..] => {
                    current = "default".to_owned();
                    let points =
                        points.parse().ok().filter(|points| (0.0..1e9).contains(points))?;
                    script.add_subtask(points, &name.join(" "))?;
                }
                ["STDEP", names @ ..] => script.add_needs(&names.join(" "))?,
                ["COPY", path] => script.add_test(Source::Copy((*path).to_owned()))?,
                // A constraint checks a generator's arguments, and changes no test.
                ["VAL", _] | ["CONSTRAINT", ..] => {}
                _ => return None,
            }
            Some(())
        })
    }

    pub fn validator_args() -> Vec<String> {
        VALIDATOR_ARGS.map(str::to_owned).into()
    }

    fn read(
        text: &str,
        mut add: impl FnMut(&mut Self, &str) -> Option<()>,
    ) -> Result<Self, BadLine> {
        let mut script = Self::default();
        for (line, number) in text.lines().zip(1usize..) {
            add(&mut script, line).ok_or(number)?;
        }
        Ok(script)
    }

    fn add_subtask(&mut self, points: f64, name: &str) -> Option<()> {
        let follows_ungrouped = self.subtasks.is_empty() && !self.tests.is_empty();
        self.subtasks.push(Group { points, name: name.to_owned(), ..Group::default() });
        (!follows_ungrouped).then_some(())
    }

    fn add_needs(&mut self, names: &str) -> Option<()> {
        let (own, earlier) = self.subtasks.split_last_mut()?;
        for name in names.split_whitespace() {
            match name {
                "*" => own.needs = (0..earlier.len()).collect(),
                _ => own.needs.push(earlier.iter().position(|other| other.name == name)?),
            }
        }
        Some(())
    }

    fn add_test(&mut self, source: Source) -> Option<()> {
        self.subtasks.last_mut().into_iter().for_each(|own| own.tests.push(self.tests.len()));
        self.tests.push(source);
        (self.tests.len() <= MAX_TESTS).then_some(())
    }
}

fn words(text: &str) -> Vec<String> {
    text.split_whitespace().map(str::to_owned).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_subtask_starts_with_the_default_generator_again() {
        let text = ": GEN default gen/a.py N\n:GEN line gen/b.py\n: SUBTASK 0 one\n: GEN line\n1 # c\n\
                    : SUBTASK 2.5\n: STDEP one\n'2 3'\n: RUN line 4\n: COPY x.txt\n";
        let script = Script::from_cases(text).unwrap();
        let run = |path: &str, arg: &str| Source::Run(Some(path.into()), vec![arg.into()]);
        let copy = Source::Copy("x.txt".into());
        assert_eq!(
            script.tests,
            [run("gen/b.py", "1"), run("gen/a.py", "2 3"), run("gen/b.py", "4"), copy]
        );
        assert_eq!(
            (&script.subtasks[1].tests, &script.subtasks[1].needs),
            (&vec![1, 2, 3], &vec![0])
        );
        assert_eq!(Script::from_cases("\n: RUN unknown 1").unwrap_err(), 2);
        assert_eq!(Script::from_gen("1 2\n#ST: 5").unwrap_err(), 2);
    }
}
