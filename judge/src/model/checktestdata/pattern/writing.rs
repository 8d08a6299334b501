//! Writes a short random text that matches.

use fastrand::Rng;

use super::{ByteSet, Node, Pattern};
use crate::model::checktestdata::budget::Budget;
use crate::model::checktestdata::stop::Step;

/// From a set with more bytes than this, a small input takes only the first few.
const FEW: usize = 6;

impl Pattern {
    /// It aims at `length`, or else repeats each part at most `reach` more times than it must.
    pub fn random_match(
        &self,
        length: Option<usize>,
        reach: usize,
        uses_any_byte: bool,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Step<Vec<u8>> {
        let mut writer = MatchWriter { text: Vec::new(), reach, uses_any_byte, rng, budget };
        writer.write(&self.root, length)?;
        Ok(writer.text)
    }
}

struct MatchWriter<'w> {
    text: Vec<u8>,
    reach: usize,
    uses_any_byte: bool,
    rng: &'w mut Rng,
    budget: &'w mut Budget,
}

impl MatchWriter<'_> {
    fn write(&mut self, node: &Node, length: Option<usize>) -> Step<()> {
        self.budget.spend(4)?;
        match node {
            Node::Byte(set) => self.byte(set),
            Node::Sequence(parts) => self.all(&parts.iter().collect::<Vec<_>>(), length)?,
            Node::Either(options) => {
                let mut fitting = Vec::new();
                for option in options {
                    let (least, most) = self.lengths(option)?;
                    if length.is_none_or(|length| (least..=most).contains(&length)) {
                        fitting.push(option);
                    }
                }
                let option = self.rng.choice(fitting).unwrap_or(&options[0]);
                self.write(option, length)?;
            }
            Node::Repeat { inner, min, max } => {
                let (least, most) = self.lengths(inner)?;
                let (fewest, greatest) = match length {
                    Some(length) => (length.div_ceil(most.max(1)), length / least.max(1)),
                    None => (*min, min.saturating_add(self.reach)),
                };
                let count = self.between(fewest, greatest).clamp(*min, *max);
                self.budget.spend(count as u64)?;
                self.all(&vec![&**inner; count], length)?;
            }
        }
        Ok(())
    }

    fn all(&mut self, parts: &[&Node], length: Option<usize>) -> Step<()> {
        let Some(length) = length else {
            return parts.iter().try_for_each(|part| self.write(part, None));
        };
        let end = self.text.len().saturating_add(length);
        // The shortest and the longest text of each part, and of all those after it.
        let mut lengths = Vec::new();
        let mut later = (0, 0);
        for part in parts.iter().rev() {
            let own = self.lengths(part)?;
            lengths.push((own, later));
            later = (own.0.saturating_add(later.0), own.1.saturating_add(later.1));
        }
        for (part, (own, later)) in parts.iter().zip(lengths.into_iter().rev()) {
            let left = end.saturating_sub(self.text.len());
            let least = own.0.max(left.saturating_sub(later.1));
            let share = self.between(least, own.1.min(left.saturating_sub(later.0)));
            self.write(part, Some(share))?;
        }
        Ok(())
    }

    fn between(&mut self, least: usize, most: usize) -> usize {
        self.rng.u64(least as u64..=most.max(least) as u64) as usize
    }

    /// Of its shortest and its longest match.
    fn lengths(&mut self, node: &Node) -> Step<(usize, usize)> {
        self.budget.spend(1)?;
        match node {
            Node::Byte(_) => Ok((1, 1)),
            Node::Sequence(parts) => parts.iter().try_fold((0, 0), |(least, most), part| {
                let own = self.lengths(part)?;
                Ok((own.0.saturating_add(least), own.1.saturating_add(most)))
            }),
            Node::Either(options) => {
                options.iter().try_fold((usize::MAX, 0), |(least, most), option| {
                    let own = self.lengths(option)?;
                    Ok((own.0.min(least), own.1.max(most)))
                })
            }
            Node::Repeat { inner, min, max } => {
                let own = self.lengths(inner)?;
                Ok((own.0.saturating_mul(*min), own.1.saturating_mul(*max)))
            }
        }
    }

    /// Letters come first and blanks last, so that the input is easy to read.
    fn byte(&mut self, set: &ByteSet) {
        let letters = (b'a'..=b'z').chain(b'A'..=b'Z').chain(b'0'..=b'9');
        let signs = (b'!'..=b'~').filter(u8::is_ascii_punctuation);
        let visible = letters.chain(signs).chain([b' ']);
        let mut bytes: Vec<_> = visible.filter(|&byte| set.has(byte)).collect();
        if bytes.len() > FEW && !self.uses_any_byte {
            bytes.truncate(self.reach.max(2));
        }
        self.text.extend(self.rng.choice(bytes).or_else(|| (0..=255).find(|&byte| set.has(byte))));
    }
}
