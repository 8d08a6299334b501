//! The last lines of a conversation.

use std::collections::VecDeque;

use super::Side;
use crate::model::text;

const LINES: usize = 40;
const LINE_BYTES: usize = 400;

/// With the number of the instance that speaks, or is spoken to.
type Speaker = (Side, usize);

#[derive(Default)]
pub struct Transcript {
    lines: VecDeque<(Speaker, Vec<u8>)>,
    line_is_open: bool,
    was_cut: bool,
}

impl Transcript {
    pub fn record(&mut self, speaker: Speaker, bytes: &[u8]) {
        for part in bytes.split_inclusive(|&byte| byte == b'\n') {
            if !self.line_is_open || self.lines.back().is_some_and(|(last, _)| *last != speaker) {
                let recycled =
                    (self.lines.len() == LINES).then(|| self.lines.pop_front()).flatten();
                self.was_cut |= recycled.is_some();
                let mut line = recycled.map(|(_, line)| line).unwrap_or_default();
                line.clear();
                self.lines.push_back((speaker, line));
            }
            if let Some((_, line)) = self.lines.back_mut() {
                line.extend(part.iter().take(LINE_BYTES.saturating_sub(line.len())));
            }
            self.line_is_open = !part.ends_with(b"\n");
        }
    }

    pub fn lines(&self, are_numbered: bool) -> Vec<String> {
        let line = |((side, number), bytes): &(Speaker, Vec<u8>)| {
            let number = if are_numbered { number.to_string() } else { String::new() };
            let mark = if *side == Side::Interactor { '<' } else { '>' };
            let said = String::from_utf8_lossy(bytes);
            format!("{number}{mark} {}", text::shortened(said.trim_end_matches('\n'), 150))
        };
        let cut = self.was_cut.then(|| "…".to_owned());
        cut.into_iter().chain(self.lines.iter().map(line)).collect()
    }
}
