//! A document's blocks, one under another, before they are parted into pages.

use std::collections::BTreeSet;

use pulldown_cmark::{Alignment, Event, HeadingLevel, Tag, TagEnd};

use super::fonts::Font;
use super::inline::{self, BODY, CODE, Paragraph, Style};
use super::lines::{self, Align, Item};
use super::marks::{Mark, Piece, Shape, Strip};
use super::table::{self, Cell, PADDING};
use crate::documents::images::Images;
use crate::documents::lists::Lists;
use crate::documents::parse;

/// Of the text on a page.
pub const WIDTH: f32 = 475.0;
const INDENT: f32 = 20.0;
const BLOCK_SPACE: f32 = 0.6 * BODY;
const HEADING: f32 = 1.25 * BODY;
const TITLE: f32 = 1.9 * BODY;
/// Ends a line of code that goes on in the next.
const CONTINUED: char = '↩';

#[derive(Default)]
pub struct Flow {
    pub(super) strips: Vec<Strip>,
    /// What is due above the next strip.
    space: f32,
    lists: Lists,
}

impl Flow {
    pub fn title(&mut self, text: &str) {
        self.centred(text, Style::bold(TITLE));
    }

    pub fn subtitle(&mut self, text: &str) {
        self.centred(text, Style::PLAIN);
    }

    pub fn heading(&mut self, text: &str) {
        self.add_heading(&words(text, Style::bold(HEADING)));
    }

    /// Leaves a gap, even at the top of a page.
    pub fn skip(&mut self, height: f32) {
        self.push(Piece { ascent: height, ..Piece::default() }, false);
    }

    /// The cells are Markdown, and the first row is the heading. Only `text_column` is not centred.
    pub fn table(&mut self, rows: &[Vec<String>], text_column: usize) {
        let cell = |number: usize, markdown: &String| {
            let mut cell = Paragraph::new(Style { is_bold: number == 0, ..Style::PLAIN });
            parse::events(markdown).for_each(|event| cell.add(event));
            cell.take()
        };
        let row = |(number, row): (usize, &Vec<String>)| {
            row.iter().map(|text| cell(number, text)).collect()
        };
        let rows: Vec<Vec<_>> = rows.iter().enumerate().map(row).collect();
        let align = |column| if column == text_column { Align::Left } else { Align::Centre };
        let aligns: Vec<_> = (0..rows.first().map_or(0, Vec::len)).map(align).collect();
        self.add_table(table::fitted(&rows, &aligns, WIDTH));
    }

    /// Texts with their headings: side by side, if no line must be broken for that.
    pub fn listings(&mut self, listings: &[(String, &str)]) {
        let room = columns_in(WIDTH / listings.len() as f32 - 2.0 * PADDING);
        let fits = |(_, text): &(_, &str)| text.lines().all(|line| line.chars().count() <= room);
        let together = if listings.iter().all(fits) { listings.len().max(1) } else { 1 };
        for group in listings.chunks(together) {
            let width = WIDTH / group.len() as f32;
            let inner = width - 2.0 * PADDING;
            let heading = |(heading, _): &(String, _)| {
                lines::broken(&words(heading, Style::bold(BODY)), inner, BODY)
            };
            let texts = group.iter().map(|(_, text)| code_lines(text, inner)).collect();
            let rows = vec![group.iter().map(heading).collect(), texts];
            self.add_table(table::ruled(rows, &vec![width; group.len()]));
        }
    }

    pub fn markdown(&mut self, markdown: &str, images: &Images) {
        let mut text = Paragraph::new(Style::PLAIN);
        let mut table: Option<(Vec<Align>, Vec<Vec<Cell>>)> = None;
        let mut events = parse::events(markdown);
        while let Some(event) = events.next() {
            if let Some(image) = images.shown_by(&event, &mut events) {
                text.image(&image.raster);
                continue;
            }
            match (event, &mut table) {
                (Event::Start(Tag::Table(columns)), _) => {
                    table = Some((columns.into_iter().map(align_of).collect(), Vec::new()))
                }
                (Event::Start(row @ (Tag::TableHead | Tag::TableRow)), Some((_, rows))) => {
                    text.style.is_bold = row == Tag::TableHead;
                    rows.push(Vec::new());
                }
                (Event::End(TagEnd::TableCell), Some((_, rows))) => {
                    rows.last_mut().into_iter().for_each(|row| row.push(text.take()))
                }
                (Event::End(TagEnd::Table), Some((aligns, rows))) => {
                    self.add_table(table::fitted(rows, aligns, WIDTH));
                    (table, text.style) = (None, Style::PLAIN);
                }
                (event, Some(_)) => text.add(event),
                (Event::Start(Tag::CodeBlock(_)), None) => {
                    self.add_paragraph(&text.take());
                    let code = events.by_ref().map_while(|event| match event {
                        Event::Text(text) => Some(text.into_string()),
                        _ => None,
                    });
                    self.add_code(&code.collect::<String>());
                }
                (event, None) => self.add(event, &mut text),
            }
        }
        self.add_paragraph(&text.take());
    }

    /// Those that no font has, which are drawn as empty boxes.
    pub fn missing_letters(&self) -> BTreeSet<char> {
        let mut missing = BTreeSet::new();
        for mark in self.strips.iter().flat_map(|strip| &strip.piece.marks) {
            if let Shape::Text(font, text) = &mark.shape {
                missing.extend(text.chars().filter(|c| font.glyph(*c).is_none()));
            }
        }
        missing
    }

    fn add(&mut self, event: Event, text: &mut Paragraph) {
        match event {
            Event::DisplayMath(tex) => {
                self.add_paragraph(&text.take());
                self.strips.last_mut().into_iter().for_each(|last| last.keeps_with_next = true);
                text.formula(&tex, true);
                self.space = BLOCK_SPACE;
                self.add_lines(&text.take(), Align::Centre, false);
                self.space = BLOCK_SPACE;
            }
            Event::Start(Tag::Heading { level, .. }) => {
                self.add_paragraph(&text.take());
                text.style = Style::bold(if level <= HeadingLevel::H2 { HEADING } else { BODY });
            }
            Event::End(TagEnd::Heading(_)) => {
                self.add_heading(&text.take());
                text.style = Style::PLAIN;
            }
            Event::Start(tag @ (Tag::List(_) | Tag::BlockQuote(_))) => {
                self.add_paragraph(&text.take());
                self.lists.open.push(if let Tag::List(first) = tag { first } else { None });
            }
            Event::Start(Tag::Item) => self.lists.start_item(),
            Event::End(TagEnd::Item) => {
                self.add_paragraph(&text.take());
                self.space = self.space.max(2.0);
            }
            Event::End(TagEnd::List(_) | TagEnd::BlockQuote(_)) => {
                self.lists.open.pop();
                self.space = BLOCK_SPACE;
            }
            Event::End(TagEnd::Paragraph | TagEnd::HtmlBlock) => {
                self.add_paragraph(&text.take());
                self.space = BLOCK_SPACE;
            }
            Event::Rule => {
                let marks = vec![Mark::new(0.0, 0.0, Shape::Box { width: WIDTH, height: 0.5 })];
                self.push(Piece { width: WIDTH, ascent: 4.0, descent: 10.0, marks }, false);
            }
            event => text.add(event),
        }
    }

    fn centred(&mut self, text: &str, style: Style) {
        self.add_lines(&words(text, style), Align::Centre, true);
        self.space = BLOCK_SPACE;
    }

    fn add_heading(&mut self, items: &[Item]) {
        self.space = 1.1 * BODY;
        self.add_lines(items, Align::Left, true);
        self.space = 0.4 * BODY;
    }

    /// Images that have a paragraph to themselves stand in the middle.
    fn add_paragraph(&mut self, items: &[Item]) {
        let is_image = |mark: &Mark| matches!(mark.shape, Shape::Image { .. });
        let is_text =
            |item: &Item| matches!(item, Item::Piece(piece) if !piece.marks.iter().all(is_image));
        let align = if items.iter().any(is_text) { Align::Left } else { Align::Centre };
        self.add_lines(items, align, false);
    }

    /// No page starts with a paragraph's last line, or ends with its first.
    fn add_lines(&mut self, items: &[Item], align: Align, keeps_with_next: bool) {
        let indent = INDENT * self.lists.depth() as f32;
        let lines = lines::broken(items, WIDTH - indent, BODY);
        let count = lines.len();
        for (number, line) in (1..).zip(lines) {
            let x = indent + align.offset(WIDTH - indent - line.width);
            let is_held = number < count && (number == 1 || number + 1 == count);
            self.push(line.moved(x), keeps_with_next || is_held);
        }
    }

    fn add_code(&mut self, code: &str) {
        let indent = INDENT * (self.lists.depth() as f32 + 0.5);
        for line in code_lines(code, WIDTH - indent) {
            self.push(line.moved(indent), false);
        }
        self.space = BLOCK_SPACE;
    }

    fn add_table(&mut self, strips: Vec<Strip>) {
        strips.into_iter().for_each(|strip| self.push(strip.piece, strip.keeps_with_next));
        self.space = 1.5 * BLOCK_SPACE;
    }

    fn push(&mut self, line: Piece, keeps_with_next: bool) {
        let mut piece = inline::unbroken(Font::TEXT, BODY, &std::mem::take(&mut self.lists.bullet));
        let bullet_end = INDENT * self.lists.depth() as f32 - 5.0;
        if piece.width > 0.0 {
            let x = bullet_end - piece.width;
            piece = piece.moved(x);
        }
        piece.add(0.0, line);
        self.strips.push(Strip {
            piece,
            space_above: std::mem::take(&mut self.space),
            keeps_with_next,
        });
    }
}

fn words(text: &str, style: Style) -> Vec<Item> {
    let mut paragraph = Paragraph::new(style);
    paragraph.text(text);
    paragraph.take()
}

fn align_of(alignment: Alignment) -> Align {
    match alignment {
        Alignment::Center => Align::Centre,
        Alignment::Right => Align::Right,
        Alignment::Left | Alignment::None => Align::Left,
    }
}

fn columns_in(width: f32) -> usize {
    ((width / (Font::CODE.advance(' ') * CODE * BODY)) as usize).max(2)
}

fn code_lines(code: &str, width: f32) -> Vec<Piece> {
    let columns = columns_in(width);
    let mut pieces = Vec::new();
    for line in code.lines() {
        let letters: Vec<_> = line.replace('\t', "    ").chars().collect();
        let mut rest = &letters[..];
        while rest.len() > columns {
            // After a space if there is one, so that no number is cut in two.
            let space = rest[..columns - 1].iter().rposition(|c| *c == ' ');
            let (row, after) = rest.split_at(space.map_or(columns - 1, |space| space + 1));
            pieces.push(String::from_iter(row.iter().chain([&CONTINUED])));
            rest = after;
        }
        pieces.push(if rest.is_empty() { " ".to_owned() } else { String::from_iter(rest) });
    }
    pieces.iter().map(|row| inline::unbroken(Font::CODE, CODE * BODY, row)).collect()
}
