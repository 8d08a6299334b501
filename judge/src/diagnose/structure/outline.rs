//! Finds the outlines that fit all of a problem's inputs: which lines repeat, and how many times.

use std::collections::VecDeque;
use std::ops::Range;

use super::text::{Spot, Text};

/// The most kinds of line in an outline.
pub const MOST_ROLES: usize = 12;
/// Counts stand in a line this short, or first in a longer one.
const HEADER_TOKENS: usize = 8;
const MOST_PREFIXES: usize = 600;
const MOST_FITS: usize = 40;

/// A number in the latest line of some role, such as `n`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Variable {
    pub role: usize,
    pub token: usize,
}

/// The latest line of each role.
pub type Scope = [usize; MOST_ROLES];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Times {
    /// The variable's value, plus this.
    Counted(Variable, isize),
    /// Until only this many lines are left.
    Until(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    /// One line, with its role.
    Line(usize),
    Repeat(Times, Vec<Block>),
}

pub trait Visitor {
    /// How many turns of each repeat it wants to see.
    fn turns(&self) -> usize;
    fn line(&mut self, _role: usize, _scope: &Scope) {}
    /// Comes before the lines within it.
    fn repeat(&mut self, _times: Times, _scope: &Scope, _turns: Vec<Range<usize>>) {}
}

struct Nobody;

impl Visitor for Nobody {
    fn turns(&self) -> usize {
        0
    }
}

impl Variable {
    pub fn spot(self, scope: &Scope) -> Spot {
        (scope[self.role], self.token)
    }
}

/// Shows the visitor each line. `None` means that the text does not follow the outline.
pub fn visit(outline: &[Block], text: &Text, visitor: &mut dyn Visitor) -> Option<()> {
    let end = walk(outline, text, 0, &mut Scope::default(), visitor)?;
    text.0[end..].iter().all(Vec::is_empty).then_some(())
}

/// Gives the line after the blocks.
fn walk(
    blocks: &[Block],
    text: &Text,
    mut line: usize,
    scope: &mut Scope,
    visitor: &mut dyn Visitor,
) -> Option<usize> {
    for block in blocks {
        match block {
            Block::Line(role) => {
                scope[*role] = Some(line).filter(|&line| line < text.0.len())?;
                visitor.line(*role, scope);
                line += 1;
            }
            Block::Repeat(times, body) => {
                let mut turns = Vec::new();
                line = repeat(*times, body, text, line, scope, &mut |turn| {
                    let is_wanted = turns.len() < visitor.turns();
                    turns.extend(is_wanted.then_some(turn));
                    is_wanted
                })?;
                let starts: Vec<_> = turns.iter().map(|turn| turn.start).collect();
                visitor.repeat(*times, scope, turns);
                for start in starts {
                    walk(body, text, start, scope, visitor)?;
                }
            }
        }
    }
    Some(line)
}

/// Gives `take` the lines of each turn for as long as it wants them.
fn repeat(
    times: Times,
    body: &[Block],
    text: &Text,
    mut line: usize,
    scope: &mut Scope,
    take: &mut dyn FnMut(Range<usize>) -> bool,
) -> Option<usize> {
    let (turns, stop) = match times {
        Times::Counted(count, plus) => {
            (text.count(count.spot(scope))?.checked_add_signed(plus)?, None)
        }
        Times::Until(left) => (text.0.len().checked_sub(line + left)?, Some(text.0.len() - left)),
    };
    let least_end = line.checked_add(turns).filter(|&end| end <= text.0.len())?;
    for _ in 0..turns {
        if stop.is_some_and(|stop| line >= stop) {
            break;
        }
        let start = line;
        line = walk(body, text, start, scope, &mut Nobody)?;
        if !take(start..line) && body.len() == 1 {
            return Some(least_end);
        }
    }
    Some(line)
}

/// The beginning of an outline, with the variables that it has read.
#[derive(Clone, Default)]
struct Prefix {
    blocks: Vec<Block>,
    roles: usize,
    variables: Vec<Variable>,
    /// Whether it has a repeat of several blocks, such as the cases.
    is_nested: bool,
}

/// The shortest outlines that every example follows. The last ones fit any text.
pub fn fitting(examples: &[Text]) -> Vec<Vec<Block>> {
    let mut fits = Vec::new();
    let mut queue = VecDeque::from([Prefix::default()]);
    let mut enough_roles = MOST_ROLES;
    for _ in 0..MOST_PREFIXES {
        let Some(prefix) = queue.pop_front().filter(|_| fits.len() < MOST_FITS) else { break };
        if prefix.roles >= enough_roles {
            continue;
        }
        let longer = prefix.longer(examples);
        let nested: Vec<_> = longer.iter().flat_map(Prefix::nested).collect();
        for next in longer.into_iter().chain(nested) {
            match next.is_whole(examples) {
                Some(true) if next.is_open_ended() => fits.push(next.blocks),
                Some(true) => {
                    enough_roles = enough_roles.min(next.roles + 2);
                    fits.push(next.blocks);
                }
                Some(false) => queue.push_back(next),
                None => {}
            }
        }
    }
    for headers in (0..3).rev() {
        let rest = Block::Repeat(Times::Until(0), vec![Block::Line(headers)]);
        if examples.iter().all(|text| text.0.len() >= headers) {
            fits.push((0..headers).map(Block::Line).chain([rest]).collect());
        }
    }
    fits
}

impl Prefix {
    /// `None` if some example does not even begin like this.
    fn is_whole(&self, examples: &[Text]) -> Option<bool> {
        examples.iter().try_fold(true, |is_whole, text| {
            let end = walk(&self.blocks, text, 0, &mut Scope::default(), &mut Nobody)?;
            Some(is_whole && text.0[end..].iter().all(Vec::is_empty))
        })
    }

    fn is_open_ended(&self) -> bool {
        self.blocks.iter().any(|block| matches!(block, Block::Repeat(Times::Until(_), _)))
    }

    /// With one more line, or one more repeated line.
    fn longer(&self, examples: &[Text]) -> Vec<Self> {
        let role = self.roles;
        let counts = [0, -1, 1].into_iter().flat_map(|plus| {
            self.variables.iter().map(move |&variable| Times::Counted(variable, plus))
        });
        let repeats = counts.map(|times| Block::Repeat(times, vec![Block::Line(role)]));
        let with = |block: Block| {
            let mut longer = Self { roles: role + 1, ..self.clone() };
            let is_single = matches!(block, Block::Line(_));
            longer.blocks.push(block);
            longer.is_whole(examples)?;
            if is_single {
                longer.variables.extend(longer.counts_in(role, examples));
            }
            Some(longer)
        };
        [Block::Line(role)].into_iter().chain(repeats).filter_map(with).collect()
    }

    /// The numbers in the lines of this role that could count lines.
    fn counts_in(&self, role: usize, examples: &[Text]) -> Vec<Variable> {
        let line_in = |text: &Text| {
            let mut scope = Scope::default();
            walk(&self.blocks, text, 0, &mut scope, &mut Nobody);
            scope[role]
        };
        let lines: Vec<_> = examples.iter().map(|text| (text, line_in(text))).collect();
        let is_short = lines.iter().all(|(text, line)| text.0[*line].len() <= HEADER_TOKENS);
        let could_count = |token: &usize| {
            let count = |(text, line): &(&Text, usize)| {
                text.count((*line, *token)).filter(|&count| count <= text.0.len())
            };
            let counts: Option<Vec<_>> = lines.iter().map(count).collect();
            counts.is_some_and(|counts| role == 0 || counts.iter().any(|&count| count > 1))
        };
        let tokens = 0..if is_short { HEADER_TOKENS } else { 1 };
        tokens.filter(could_count).map(|token| Variable { role, token }).collect()
    }

    /// With its last few blocks made the body of a repeat.
    fn nested(&self) -> Vec<Self> {
        let mut nested = Vec::new();
        for start in (0..self.blocks.len() - 1).filter(|_| !self.is_nested) {
            let Block::Line(first_role) = self.blocks[start] else { continue };
            let mut variables = self.variables.clone();
            variables.retain(|variable| variable.role < first_role);
            let counted = variables.iter().map(|&variable| Times::Counted(variable, 0));
            // Cases with no count run to the end, or to a last line such as `0 0`.
            let uncounted = [Times::Until(0), Times::Until(1)].into_iter().filter(|_| start == 0);
            for times in counted.chain(uncounted) {
                let mut blocks = self.blocks.clone();
                let body = blocks.split_off(start);
                blocks.push(Block::Repeat(times, body));
                let variables = variables.clone();
                nested.push(Self { blocks, roles: self.roles, variables, is_nested: true });
            }
        }
        nested
    }
}
