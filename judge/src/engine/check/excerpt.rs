//! Cuts an excerpt from a file, reading only a little of it.

use std::fs::File;
use std::io;

use super::tokens::{Position, is_space};
use crate::engine::capture;
use crate::model::{Excerpt, ExcerptLine, text};

const WINDOW: usize = 4096;
const HEAD_LINES: usize = 10;
const CONTEXT_LINES: usize = 2;
const LINE_CHARS: usize = 200;

pub fn head(file: &File) -> io::Result<Excerpt> {
    let window = capture::bytes_at(file, 0, WINDOW)?;
    let bytes = capture::length(file)?;
    let lines: Vec<_> = window.split_inclusive(|&byte| byte == b'\n').take(HEAD_LINES).collect();
    let continues = (lines.iter().map(|line| line.len()).sum::<usize>() as u64) < bytes;
    let lines = lines.iter().zip(1..).map(|(line, number)| plain_line(number, line, continues));
    Ok(Excerpt { lines: lines.collect(), continues, bytes })
}

/// The head if that shows `position`, and else the lines around it, with nothing marked.
pub fn reaching(file: &File, position: Option<Position>) -> io::Result<Excerpt> {
    let is_far = |at: &Position| at.line > HEAD_LINES as u64 || at.offset >= WINDOW as u64;
    let Some(position) = position.filter(is_far) else { return head(file) };
    let mut excerpt = around(file, position)?;
    excerpt.lines.iter_mut().for_each(|line| line.mark = None);
    Ok(excerpt)
}

pub fn around(file: &File, position: Position) -> io::Result<Excerpt> {
    let start = position.offset.saturating_sub(WINDOW as u64);
    let before = capture::bytes_at(file, start, (position.offset - start) as usize)?;
    let after = capture::bytes_at(file, position.offset, WINDOW)?;
    let bytes = capture::length(file)?;
    let mut earlier: Vec<_> = before.split(|&byte| byte == b'\n').collect();
    let left = String::from_utf8_lossy(earlier.pop().unwrap_or_default()).into_owned();
    // The window may begin in the middle of a line.
    let whole = earlier.iter().skip(usize::from(start > 0)).rev().take(CONTEXT_LINES);
    let mut lines: Vec<_> =
        whole.zip(1..).map(|(line, back)| plain_line(position.line - back, line, false)).collect();
    lines.reverse();

    let later: Vec<_> =
        after.split_inclusive(|&byte| byte == b'\n').take(1 + CONTEXT_LINES).collect();
    let continues =
        position.offset + (later.iter().map(|line| line.len()).sum::<usize>() as u64) < bytes;
    let right = plain_line(0, later.first().copied().unwrap_or_default(), continues).text;
    let hidden = left.chars().count().saturating_sub(LINE_CHARS / 2);
    let left: String =
        (hidden > 0).then_some('…').into_iter().chain(left.chars().skip(hidden)).collect();
    let from = left.chars().count();
    let token = right.chars().take_while(|&c| !u8::try_from(c).is_ok_and(is_space)).count();
    let mark = Some((from, from + token));
    lines.push(ExcerptLine { number: position.line, mark, text: left + &right });
    let following = later.iter().zip(position.line..).skip(1);
    lines.extend(following.map(|(line, number)| plain_line(number, line, continues)));
    Ok(Excerpt { lines, continues, bytes })
}

fn plain_line(number: u64, raw: &[u8], file_continues: bool) -> ExcerptLine {
    let ended = raw.strip_suffix(b"\n");
    let mut text = text::shortened(&String::from_utf8_lossy(ended.unwrap_or(raw)), LINE_CHARS);
    if ended.is_none() && file_continues && !text.ends_with('…') {
        text.push('…');
    }
    ExcerptLine { number, text, mark: None }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unmarked_excerpt_moves_only_to_reach_a_late_line() {
        let file = capture::holding("7\n".repeat(100).as_bytes()).unwrap();
        for (line, first_shown) in [(10, 1), (50, 48)] {
            let position = Position { offset: (line - 1) * 2, line, token: 1 };
            let lines = reaching(&file, Some(position)).unwrap().lines;
            assert_eq!(lines[0].number, first_shown);
            assert!(lines.iter().all(|line| line.mark.is_none()));
        }
    }

    #[test]
    fn a_token_deep_in_a_long_line_is_marked() {
        let text = format!("a\n{}λάθος {}\nb\n", "7 ".repeat(50_000), "7 ".repeat(50_000));
        let position = Position { offset: 100_002, line: 2, token: 50_001 };
        let excerpt = around(&capture::holding(text.as_bytes()).unwrap(), position).unwrap();
        let [line] = &excerpt.lines[..] else { panic!("{excerpt:?}") };
        let (from, to) = line.mark.unwrap();
        assert_eq!(line.text.chars().take(to).skip(from).collect::<String>(), "λάθος");
        assert!(line.text.starts_with('…') && line.text.ends_with('…') && excerpt.continues);
    }
}
