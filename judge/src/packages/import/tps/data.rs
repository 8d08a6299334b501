//! `gen/data`: the sets of tests, and how each test is made.

use crate::model::limits::MAX_TESTS;

#[derive(Debug, Default)]
pub struct Data {
    /// Each with its name.
    pub tests: Vec<(String, Source)>,
    /// Each subtask's or test set's name, and its tests with those that it includes.
    pub sets: Vec<(String, Vec<usize>)>,
}

#[derive(Debug, PartialEq)]
pub enum Source {
    /// A path from `gen/`.
    Copy(String),
    /// A generator's name, and its arguments.
    Run(String, Vec<String>),
}

impl Data {
    /// Fails with the number of the first line that makes no sense, or that needs a shell.
    pub fn parse(text: &str) -> Result<Self, usize> {
        let mut data = Self::default();
        for (line, number) in text.lines().map(str::trim).zip(1usize..) {
            if !line.is_empty() && !line.starts_with('#') {
                data.add(line).ok_or(number)?;
            }
        }
        Ok(data)
    }

    pub fn tests_of(&self, set: &str) -> Option<&[usize]> {
        self.sets.iter().find(|(name, _)| name == set).map(|(_, tests)| &tests[..])
    }

    fn add(&mut self, line: &str) -> Option<()> {
        let words = shlex::split(line)?;
        let source = match &words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["@subtask" | "@testset", name] => {
                self.sets.push(((*name).to_owned(), Vec::new()));
                return Some(());
            }
            ["@include", names @ ..] => {
                let each = names.iter().map(|name| self.tests_of(name));
                let included = each.collect::<Option<Vec<_>>>()?.concat();
                let (_, own) = self.sets.last_mut()?;
                own.extend(included);
                own.sort_unstable();
                own.dedup();
                return Some(());
            }
            ["manual", file] => Source::Copy(format!("manual/{file}")),
            ["copy", path] => Source::Copy((*path).to_owned()),
            [name, ..]
                if !name.starts_with('@') && !line.contains(['|', '<', '>', '$', '`', ';']) =>
            {
                Source::Run((*name).to_owned(), words[1..].to_vec())
            }
            _ => return None,
        };
        let (set, own) = self.sets.last_mut()?;
        own.push(self.tests.len());
        self.tests.push((format!("{set}-{:02}", own.len()), source));
        (self.tests.len() <= MAX_TESTS).then_some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_subtask_holds_the_sets_that_it_includes() {
        let data =
            Data::parse("@testset a\ngen 1 'x y'\n# c\n@subtask b\nmanual m.in\n@include a\n")
                .unwrap();
        assert_eq!(data.tests_of("b"), Some(&[0, 1][..]));
        assert_eq!(data.tests[0].1, Source::Run("gen".into(), vec!["1".into(), "x y".into()]));
        for (text, line) in
            [("gen 1", 1), ("@subtask a\ngen 1 | sort", 2), ("@subtask a\n@include b", 2)]
        {
            assert_eq!(Data::parse(text).unwrap_err(), line, "{text}");
        }
    }
}
