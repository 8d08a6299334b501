//! A problem's input format, learnt from its tests: the simplest that explains them all.

use std::ops::Range;

use super::layout::{Layout, LayoutBuilder, Part};
use super::outline::{self, Block, MOST_ROLES, Scope, Times, Variable, Visitor};
use super::roles::{Length, Meaning, Role, Sighting};
use super::text::Text;

/// Of each repeat, this many turns are studied: few to choose an outline, more to learn it.
const TURNS_TO_CHOOSE: usize = 12;
const TURNS_TO_LEARN: usize = 150;
const VARIABLES_IN_LINE: usize = 8;

#[derive(Debug)]
pub struct Format {
    outline: Vec<Block>,
    roles: Vec<Role>,
}

/// An outline's lines in the examples.
struct Survey<'t> {
    text: &'t Text<'t>,
    turns: usize,
    by_role: Vec<Vec<Sighting<'t>>>,
}

impl Visitor for Survey<'_> {
    fn turns(&self) -> usize {
        self.turns
    }

    fn line(&mut self, role: usize, scope: &Scope) {
        self.by_role[role].push(Sighting { text: self.text, scope: *scope, line: scope[role] });
    }
}

/// One role of an outline, as the examples show it.
struct Studied<'t> {
    lines: Vec<Sighting<'t>>,
    length: Length,
    /// The variables that it can use, its own line's included unless that is repeated alone.
    variables: Vec<Variable>,
}

impl Format {
    /// There must be at least one example.
    pub fn learn(examples: &[Text]) -> Self {
        let cost = |outline: &[Block]| {
            let roles = study(outline, examples, TURNS_TO_CHOOSE);
            let surprise: f64 = roles.iter().map(|role| role.length.surprise(&role.lines)).sum();
            surprise + cost_of_repeats(outline, examples.len())
        };
        let costed = outline::fitting(examples).into_iter().map(|it| (cost(&it), it));
        let (_, outline) = costed.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
        let learn = |role: Studied| Role::learn(role.length, &role.lines, &role.variables);
        let roles = study(&outline, examples, TURNS_TO_LEARN).into_iter().map(learn).collect();
        Self { outline, roles }
    }

    /// Whether some lines repeat with no number to count them.
    pub fn is_open_ended(&self) -> bool {
        self.outline.iter().any(|block| matches!(block, Block::Repeat(Times::Until(_), _)))
    }

    /// `None` if the text is not in this format.
    pub fn layout(&self, text: &Text) -> Option<Layout> {
        let mut reader = Reader { format: self, text, layout: LayoutBuilder::default() };
        outline::visit(&self.outline, text, &mut reader)?;
        Some(reader.layout.finish(text.0.len()))
    }
}

/// In bits, as [`Length::surprise`]. A repeat with no count leaves each example's length unexplained.
fn cost_of_repeats(blocks: &[Block], examples: usize) -> f64 {
    let cost = |block: &Block| match block {
        Block::Line(_) => 0.0,
        Block::Repeat(Times::Counted(_, plus), body) => {
            2.0 + 2.0 * plus.abs() as f64 + cost_of_repeats(body, examples)
        }
        Block::Repeat(Times::Until(_), body) => {
            20.0 + 6.0 * examples as f64 + cost_of_repeats(body, examples)
        }
    };
    blocks.iter().map(cost).sum()
}

fn study<'t>(outline: &[Block], examples: &'t [Text<'t>], turns: usize) -> Vec<Studied<'t>> {
    let mut by_role = vec![Vec::new(); MOST_ROLES];
    for text in examples {
        let mut survey = Survey { text, turns, by_role };
        outline::visit(outline, text, &mut survey);
        by_role = survey.by_role;
    }
    let mut studied = Vec::new();
    study_blocks(outline, Vec::new(), false, &mut by_role, &mut studied);
    studied
}

fn study_blocks<'t>(
    blocks: &[Block],
    mut variables: Vec<Variable>,
    is_row: bool,
    by_role: &mut [Vec<Sighting<'t>>],
    studied: &mut Vec<Studied<'t>>,
) {
    for block in blocks {
        let role = match block {
            Block::Line(role) => *role,
            Block::Repeat(_, body) => {
                study_blocks(body, variables.clone(), body.len() == 1, by_role, studied);
                continue;
            }
        };
        let lines = std::mem::take(&mut by_role[role]);
        let length = Length::of(role, &lines, &variables);
        let tokens = match length {
            Length::Record if !is_row => VARIABLES_IN_LINE,
            Length::Counted { skip, .. } if !is_row => skip,
            _ => 0,
        };
        let is_count =
            |token: &usize| lines.iter().all(|line| line.text.count((line.line, *token)).is_some());
        variables.extend((0..tokens).filter(is_count).map(|token| Variable { role, token }));
        studied.push(Studied { lines, length, variables: variables.clone() });
    }
}

struct Reader<'r> {
    format: &'r Format,
    text: &'r Text<'r>,
    layout: LayoutBuilder,
}

impl Reader<'_> {
    /// Without a right count, the part is a list of its own.
    fn add_part(&mut self, count: Option<Variable>, scope: &Scope, part: Part) {
        let count = count.map(|count| count.spot(scope));
        match count.and_then(|spot| Some((spot, self.text.count(spot)?))) {
            Some((spot, len)) if len.abs_diff(part.entries()) <= 1 => {
                self.layout.counted(spot, len).parts.push(part);
            }
            _ if part.entries() > 1 => self.layout.add_uncounted(part),
            _ => {}
        }
    }
}

impl Visitor for Reader<'_> {
    fn turns(&self) -> usize {
        usize::MAX
    }

    fn repeat(&mut self, times: Times, scope: &Scope, turns: Vec<Range<usize>>) {
        let count = if let Times::Counted(count, _) = times { Some(count) } else { None };
        self.add_part(count, scope, Part::Lines(turns));
    }

    fn line(&mut self, at: usize, scope: &Scope) {
        let (text, role, line) = (self.text, &self.format.roles[at], scope[at]);
        let tokens = text.0[line].len();
        match (role.length, role.length.entries(&Sighting { text, scope: *scope, line })) {
            (Length::Counted { count, skip, width, .. }, Some(entries)) => {
                let part = Part::Tokens { start: (line, skip), width, entries };
                self.add_part(Some(count), scope, part);
            }
            (Length::Record, _) => {}
            _ => {
                let part = Part::Tokens { start: (line, 0), width: 1, entries: tokens };
                self.add_part(None, scope, part);
            }
        }
        for spot in (0..tokens).map(|token| (line, token)) {
            let in_role = role.column(text, line, spot.1);
            let column = at * 256 + in_role;
            let characters =
                || Part::Characters { word: spot, entries: text.token(spot).chars().count() };
            match role.meanings.get(&in_role).copied().unwrap_or(Meaning::Plain) {
                Meaning::Reference(bound, base) => {
                    let count = bound.spot(scope);
                    let list = (count, text.count(count).unwrap_or(0));
                    self.layout.add_reference((spot, column), text.count(spot), list, base);
                    continue;
                }
                Meaning::Row(width) => self.add_part(Some(width), scope, characters()),
                Meaning::Word => self.add_part(None, scope, characters()),
                Meaning::Plain => {}
            }
            self.layout.add_value(spot, column, None);
        }
    }
}
