//! The one way to parse Markdown, with the limits that keep it quick.
//!
//! What passes a limit is still shown, more plainly. Tables and nesting are measured beforehand,
//! because the parser itself is slow on them: it fills short rows with empty cells, and goes through
//! every open list and quote for each line.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use super::picture::{self, MOST_BLOCKS};

const MOST_COLUMNS: usize = 100;
/// In all of a document's tables together.
const MOST_CELLS: usize = 100_000;
/// The last column at which a line may open a list or a quote.
const DEEPEST_MARK: usize = 200;
/// Later formulas are shown as code, since each is slow to set.
const MOST_FORMULAS: usize = 3000;
/// The bytes of all formulas together.
const MOST_MATHS: usize = 50_000;

pub fn events(markdown: &str) -> impl Iterator<Item = Event<'_>> {
    events_with_ranges(markdown).map(|(event, _)| event)
}

pub fn events_with_ranges(
    markdown: &str,
) -> Box<dyn Iterator<Item = (Event<'_>, Range<usize>)> + '_> {
    let plain_block = || Event::Start(Tag::CodeBlock(CodeBlockKind::Indented));
    if is_too_deep(markdown) {
        let block = [plain_block(), Event::Text(markdown.into()), Event::End(TagEnd::CodeBlock)];
        return Box::new(block.into_iter().map(|event| (event, 0..markdown.len())));
    }
    let mut options = Options::ENABLE_MATH;
    options.set(Options::ENABLE_TABLES, !has_too_large_tables(markdown));
    let (mut pictures, mut formulas, mut maths) = (0, 0, 0);
    Box::new(Parser::new_ext(markdown, options).into_offset_iter().map(move |(event, range)| {
        if let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(fence))) = &event
            && picture::is_fence(fence)
        {
            pictures += 1;
            if pictures > MOST_BLOCKS {
                return (plain_block(), range);
            }
        } else if let Event::InlineMath(tex) | Event::DisplayMath(tex) = &event {
            (formulas, maths) = (formulas + 1, maths + tex.len());
            if formulas > MOST_FORMULAS || maths > MOST_MATHS {
                return (Event::Code(tex.clone()), range);
            }
        }
        (event, range)
    }))
}

/// Whether its tables, or all of it, will be shown as plain text.
pub fn is_simplified(markdown: &str) -> bool {
    is_too_deep(markdown) || has_too_large_tables(markdown)
}

/// Each `##` heading with what follows it. A document without one is a single section.
pub fn sections(markdown: &str) -> Vec<&str> {
    let headings = events_with_ranges(markdown).filter(|(event, _)| {
        matches!(event, Event::Start(Tag::Heading { level: HeadingLevel::H2, .. }))
    });
    let mut cuts: Vec<_> = headings.map(|(_, range)| range.start).collect();
    if cuts.is_empty() && !markdown.trim().is_empty() {
        cuts.push(0);
    }
    cuts.push(markdown.len());
    cuts.windows(2).map(|cut| markdown[cut[0]..cut[1]].trim()).collect()
}

/// Markdown that reads as this very text.
pub fn plain(text: &str) -> String {
    let escape = |c: char| if "\\`*_[]<>$#&|!".contains(c) { format!("\\{c}") } else { c.into() };
    text.replace('\n', " ").chars().map(escape).collect()
}

/// The parser ends a line at a CR alone too.
fn lines(markdown: &str) -> impl Iterator<Item = &str> {
    markdown.lines().flat_map(|line| line.split('\r'))
}

fn is_too_deep(markdown: &str) -> bool {
    lines(markdown).any(|line| {
        let mut rest = line;
        let mut column = 0;
        loop {
            let marked = rest.trim_start_matches([' ', '\t']);
            let Some(after) = after_mark(marked) else { return false };
            let passed = &rest[..rest.len() - after.len()];
            column += passed.len() + 3 * passed.matches('\t').count();
            if column > DEEPEST_MARK {
                return true;
            }
            rest = after;
        }
    })
}

/// What follows the mark of a quote or of a list's item, if the text starts with one.
fn after_mark(text: &str) -> Option<&str> {
    let unnumbered = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let item = if unnumbered.len() < text.len() {
        unnumbered.strip_prefix(['.', ')'])
    } else {
        text.strip_prefix(['-', '+', '*'])
    };
    text.strip_prefix('>').or(item.filter(|rest| rest.starts_with([' ', '\t'])))
}

/// Any line like `|---|:-:|` is taken to start a table, which lasts until a blank line.
fn has_too_large_tables(markdown: &str) -> bool {
    let mut columns = 0;
    let mut cells = 0;
    lines(markdown).any(|line| {
        if line.trim_matches([' ', '\t']).is_empty() {
            columns = 0;
        } else if line.contains('|')
            && line.chars().all(|c| "|-:>".contains(c) || c.is_whitespace())
        {
            columns = columns.max(line.split('|').filter(|cell| cell.contains('-')).count());
        }
        cells += columns;
        columns > MOST_COLUMNS || cells > MOST_CELLS
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn table(columns: usize, rows: usize) -> String {
        format!("{}|\n{}|\n{}\n", "|a".repeat(columns), "|-".repeat(columns), "b\n".repeat(rows))
    }

    #[test]
    fn tables_are_kept_up_to_the_limits() {
        let has_table = |text: &str| events(text).any(|event| event == Event::End(TagEnd::Table));
        assert!(has_table(&table(100, 999)));
        assert!(!has_table(&table(101, 1)));
        assert!(!has_table(&table(100, 500).repeat(2)));
    }

    #[test]
    fn only_marks_count_as_nesting() {
        for mark in [">", "- ", "1. ", "> *\t"] {
            assert!(!is_too_deep(&mark.repeat(20)) && is_too_deep(&mark.repeat(201)), "{mark}");
        }
        for text in ["-", "1 ", " ", "*"] {
            assert!(!is_too_deep(&text.repeat(1000)), "{text}");
        }
    }
}
