//! Understands a problem's inputs: what each number counts or names, so that an input can be cut
//! down and stay valid. A wrong guess costs a run of the validator and nothing else.

pub mod cut;
mod format;
pub mod layout;
mod outline;
mod roles;
pub mod stated;
pub mod text;
mod traced;

use std::ops::Range;

use self::format::Format;
use self::layout::{Layout, Part};
use self::text::Text;
use super::trial::TrialRunner;
use crate::model::Result;

const MOST_EXAMPLES: usize = 16;
/// A test above this size is an example only if there are few smaller ones.
const SMALL_EXAMPLE: u64 = 16 << 10;
const LARGEST_EXAMPLE: u64 = 256 << 10;

/// The ways in which a problem's inputs can be read, the most trusted first.
pub struct Formats<'r>(Vec<Reading<'r>>);

enum Reading<'r> {
    Learnt(Format),
    /// By the problem's Checktestdata grammar, which reads only valid inputs.
    Traced(&'r TrialRunner<'r>),
}

impl<'r> Formats<'r> {
    pub fn learn(examples: &[String], input: &str) -> Self {
        let texts: Vec<_> =
            examples.iter().map(|it| &**it).chain([input]).map(Text::parse).collect();
        let common = Format::learn(&texts);
        // One odd test may have hidden the counts that this input has.
        let own = common.is_open_ended().then(|| Format::learn(&texts[examples.len()..]));
        let own = own.filter(|own| !own.is_open_ended());
        Self([common].into_iter().chain(own).map(Reading::Learnt).collect())
    }

    /// Adds the problem's grammar, if it has one.
    pub fn with_grammar(mut self, runner: &'r TrialRunner<'r>) -> Self {
        if runner.has_grammar() {
            let is_sure = matches!(&self.0[0], Reading::Learnt(format) if !format.is_open_ended());
            self.0.insert(usize::from(is_sure), Reading::Traced(runner));
        }
        self
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// `None` if the text is not in the format at this position.
    pub fn layout(&self, format: usize, text: &Text) -> Option<Layout> {
        match &self.0[format] {
            Reading::Learnt(format) => format.layout(text),
            Reading::Traced(runner) => Some(traced::layout(text, &runner.trace(&text.render())?)),
        }
    }
}

/// Some of the problem's tests to learn from, of many sizes, the smallest first.
pub fn examples(runner: &TrialRunner) -> Result<Vec<String>> {
    let tests = runner.test_runner.suite.tests.iter().filter(|test| !test.is_own);
    let mut inputs: Vec<_> = tests.map(|test| &test.input).collect();
    inputs.retain(|input| input.size <= LARGEST_EXAMPLE);
    inputs.sort_by_key(|input| input.size);
    inputs.dedup();
    inputs.truncate(inputs.partition_point(|input| input.size <= SMALL_EXAMPLE).max(4));
    let chosen = inputs.iter().step_by(inputs.len().div_ceil(MOST_EXAMPLES).max(1));
    chosen.map(|input| runner.context.store().read_text(input)).collect()
}

/// The lines of each item that the input's first number counts.
pub fn cases(examples: &[String], input: &str) -> Option<Vec<Range<usize>>> {
    let layout = Formats::learn(examples, input).layout(0, &Text::parse(input))?;
    let mut lists = layout.lists.into_iter();
    match lists.find(|list| list.count == Some((0, 0)))?.parts.as_mut_slice() {
        [Part::Lines(cases)] => Some(std::mem::take(cases)),
        _ => None,
    }
}

/// One input, with the sizes that can be changed in it.
pub struct Structure<'t> {
    text: Text<'t>,
    layout: Layout,
    /// Positions among the layout's lists, with their names.
    sizes: Vec<(usize, Option<String>)>,
}

pub struct DimensionSummary {
    pub name: Option<String>,
    pub len: usize,
}

impl<'t> Structure<'t> {
    pub fn of(runner: &TrialRunner, input: &'t str) -> Result<Self> {
        const MOST_DIMENSIONS: usize = 4;
        let text = Text::parse(input);
        let formats = Formats::learn(&examples(runner)?, input).with_grammar(runner);
        let layout = formats.layout(0, &text).unwrap_or_default();
        let mut lists = layout.heaviest_lists();
        // The length of one case among many says little about the input.
        let heaviest = lists.first().map_or(0, |&list| layout.lists[list].weight());
        lists.retain(|&list| {
            let list = &layout.lists[list];
            list.count.is_some_and(|(line, _)| line < 2) || list.weight() * 8 >= heaviest
        });
        lists.truncate(MOST_DIMENSIONS);
        lists.sort_unstable();
        let named = |list: usize| {
            let name = layout.lists[list].count.map(|spot| stated::ask(runner, &text, spot));
            Ok((list, name.transpose()?.flatten().and_then(|stated| stated.name)))
        };
        let sizes = lists.into_iter().map(named).collect::<Result<_>>()?;
        Ok(Self { text, layout, sizes })
    }

    pub fn dimensions(&self) -> Vec<DimensionSummary> {
        let summary = |(list, name): &(usize, Option<String>)| DimensionSummary {
            name: name.clone(),
            len: self.layout.lists[*list].len,
        };
        self.sizes.iter().map(summary).collect()
    }

    /// Guesses at the input with only the first `len` items of one dimension, those that change
    /// the others least first. Only a validator can tell which are fair.
    pub fn resized(&self, dimension: usize, len: usize) -> Vec<String> {
        let list = self.sizes[dimension].0;
        let kept: Vec<_> = (0..self.layout.lists[list].len).map(|item| item < len).collect();
        let repairs = self.layout.repairs(list).iter().rev();
        let mut guesses: Vec<_> = repairs
            .map(|&repair| self.layout.cut(&self.text, list, &kept, repair).render())
            .collect();
        guesses.dedup();
        guesses
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cases_are_found_by_fixed_or_counted_lengths() {
        assert_eq!(cases(&[], "2\n0\n\n2\n5 6\n"), Some(vec![1..3, 3..5]));
        assert_eq!(
            cases(&[], "3\n2 1\n0 1\n1 0\n4 3\n0 1\n1 2\n2 3\n"),
            Some(vec![1..3, 3..4, 4..8])
        );
        let graphs =
            ["3\n4 3\n0 1\n1 2\n2 3\n1 0\n5 1\n2 4\n", "1\n6 2\n0 5\n3 4\n"].map(str::to_owned);
        assert_eq!(cases(&graphs, "2\n3 2\n0 1\n1 2\n2 1\n0 1\n"), Some(vec![1..4, 4..6]));
        assert_eq!(cases(&[], "3\n1 2 3\n"), None);
    }
}
