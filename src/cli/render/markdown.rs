//! Markdown, with maths, for a terminal.

use anstyle::Style;
use pulldown_cmark::{CodeBlockKind, Event, Tag, TagEnd};

use super::style::{CODE, FAINT, ITALIC, STRONG, paint};
use super::table::Table;
use super::text::{block, hanging};
use crate::documents::lists::Lists;
use crate::documents::math::{self, GLUE, unbreakable};
use crate::documents::{parse, picture};
use crate::messages::safe;

#[derive(Default)]
struct Page {
    done: String,
    /// The inline text of the block being read.
    text: String,
    styles: Vec<Style>,
    lists: Lists,
    table: Option<(Table, Vec<String>)>,
    links: Vec<String>,
    /// What follows the opening fence of the code block being read.
    fence: String,
}

pub fn render(markdown: &str) -> String {
    let mut page = Page::default();
    parse::events(markdown).for_each(|event| page.add(event));
    page.end_block();
    page.done.trim_end().to_owned() + "\n"
}

/// A few words, unwrapped.
pub fn inline(markdown: &str) -> String {
    render(markdown).trim().replace('\n', " ")
}

impl Page {
    fn add(&mut self, event: Event) {
        match event {
            Event::Start(tag) => self.open(tag),
            Event::End(tag) => self.close(tag),
            Event::Text(text) | Event::InlineHtml(text) | Event::Html(text) => {
                self.push(&safe(&text))
            }
            Event::Code(code) => self.text += &paint(CODE, &unbreakable(&safe(&code))),
            Event::InlineMath(tex) => self.push(&unbreakable(&safe(&math::render(&tex)))),
            Event::DisplayMath(tex) => {
                self.end_block();
                let text = math::as_lines(&tex).unwrap_or_else(|_| math::render(&tex));
                for row in safe(&text).lines() {
                    let indent = " ".repeat(4 + row.len() - row.trim_start().len());
                    self.done += &hanging(row.trim_start(), &indent, &format!("{indent}  "));
                }
            }
            Event::SoftBreak if !self.text.is_empty() => self.text.push(' '),
            Event::HardBreak => self.text.push('\n'),
            _ => {}
        }
    }

    fn push(&mut self, text: &str) {
        self.text +=
            &self.styles.last().map_or_else(|| text.to_owned(), |style| paint(*style, text));
    }

    fn open(&mut self, tag: Tag) {
        match tag {
            Tag::Heading { .. } | Tag::Strong => self.styles.push(STRONG),
            Tag::Emphasis => self.styles.push(ITALIC),
            Tag::List(first) => {
                self.end_block();
                self.lists.open.push(first);
            }
            Tag::BlockQuote(_) => self.lists.open.push(None),
            Tag::Item => self.lists.start_item(),
            Tag::CodeBlock(kind) => {
                self.end_block();
                if let CodeBlockKind::Fenced(fence) = kind {
                    self.fence = fence.into_string();
                }
            }
            Tag::Table(_) => self.table = Some((Table::indented(), Vec::new())),
            Tag::TableHead => self.styles.push(FAINT),
            Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. } => {
                self.links.push(safe(&dest_url))
            }
            _ => {}
        }
    }

    fn close(&mut self, tag: TagEnd) {
        if matches!(tag, TagEnd::Heading(_) | TagEnd::Strong | TagEnd::Emphasis | TagEnd::TableHead)
        {
            self.styles.pop();
        }
        match (tag, &mut self.table) {
            (TagEnd::Heading(_) | TagEnd::Paragraph | TagEnd::HtmlBlock, _) => {
                self.end_block();
                self.blank_line();
            }
            (TagEnd::Item, _) => self.end_block(),
            (TagEnd::List(_) | TagEnd::BlockQuote(_), _) => {
                self.lists.open.pop();
                if self.lists.open.is_empty() {
                    self.blank_line();
                }
            }
            (TagEnd::CodeBlock, _) => {
                let fence = std::mem::take(&mut self.fence);
                let code = std::mem::take(&mut self.text);
                let drawn = picture::read(&fence, &code).map(|pictures| pictures.drawn());
                self.done += &(block(&drawn.unwrap_or(code), usize::MAX) + "\n")
            }
            (TagEnd::TableCell, Some((_, row))) => {
                row.push(std::mem::take(&mut self.text).replace(GLUE, " "))
            }
            (TagEnd::TableHead | TagEnd::TableRow, Some((table, row))) => table.row(row.drain(..)),
            (TagEnd::Table, table) => {
                self.done.extend(table.take().map(|(table, _)| format!("{table}\n")))
            }
            (TagEnd::Link | TagEnd::Image, _) => {
                self.text.extend(self.links.pop().map(|target| format!(" ({target})")))
            }
            _ => {}
        }
    }

    fn end_block(&mut self) {
        let text = std::mem::take(&mut self.text);
        if !text.trim().is_empty() {
            let indent = 4 * self.lists.depth();
            let bullet = std::mem::take(&mut self.lists.bullet);
            let first = if bullet.is_empty() {
                " ".repeat(indent)
            } else {
                format!("{:>indent$}", bullet + " ")
            };
            self.done += &hanging(text.trim(), &first, &" ".repeat(indent));
        }
    }

    fn blank_line(&mut self) {
        if !self.done.ends_with("\n\n") {
            self.done.push('\n');
        }
    }
}
