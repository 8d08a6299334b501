//! Breaks Markdown into lines of styled text, for a page of a given width.

use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};

use super::images::{Image, Images};
use super::lists::Lists;
use super::{math, parse};

const BODY: f32 = 10.0;
const INDENT: f32 = 18.0;
const LEADING: f32 = 1.4;
const TALLEST_IMAGE: f32 = 330.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Style {
    pub is_code: bool,
    pub is_bold: bool,
    pub is_slanted: bool,
}

type Letter = (char, Style);

/// Lengths are in points.
#[derive(Default)]
pub struct Line<'a> {
    pub size: f32,
    pub space_above: f32,
    pub is_heading: bool,
    /// Pieces of text, each with its distance from the left margin.
    pub pieces: Vec<(f32, Vec<Letter>)>,
    /// In place of text, with its width and height.
    pub image: Option<(&'a Image, (f32, f32))>,
}

impl Line<'_> {
    pub fn height(&self) -> f32 {
        self.image.map_or(LEADING * self.size, |(_, (_, height))| height + 0.5 * BODY)
    }
}

struct Typesetter<'a, 'f> {
    width: f32,
    /// A letter's width at size 1.
    advance: &'f dyn Fn(Letter) -> f32,
    lines: Vec<Line<'a>>,
    text: Vec<Letter>,
    styles: Vec<Style>,
    size: f32,
    space: f32,
    lists: Lists,
    links: Vec<String>,
    cells: Vec<Vec<Letter>>,
}

pub fn lines<'a>(
    markdown: &str,
    images: &'a Images,
    width: f32,
    advance: &dyn Fn(Letter) -> f32,
) -> Vec<Line<'a>> {
    let mut setter = Typesetter {
        width,
        advance,
        lines: Vec::new(),
        text: Vec::new(),
        styles: Vec::new(),
        size: BODY,
        space: 0.0,
        lists: Lists::default(),
        links: Vec::new(),
        cells: Vec::new(),
    };
    let mut events = parse::events(markdown);
    while let Some(event) = events.next() {
        if let Some(image) = images.shown_by(&event, &mut events) {
            setter.place(image);
            continue;
        }
        let style = setter.styles.last().copied().unwrap_or_default();
        match event {
            Event::Start(tag) => setter.open(tag, style),
            Event::End(tag) => setter.close(tag),
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                setter.push(&text, style)
            }
            Event::Code(code) => setter.push(&code, Style { is_code: true, ..style }),
            Event::InlineMath(tex) => setter.push_maths(&tex, style),
            Event::DisplayMath(tex) => {
                setter.end_block();
                setter.push("\u{2003}\u{2003}", style);
                setter.push_maths(&tex, style);
                setter.end_block();
            }
            Event::SoftBreak => setter.push(" ", style),
            Event::HardBreak => setter.push("\n", style),
            _ => {}
        }
    }
    setter.lines
}

impl<'a> Typesetter<'a, '_> {
    /// On a line of its own, even if it belongs in a table's row.
    fn place(&mut self, image: &'a Image) {
        if self.cells.is_empty() {
            self.end_block();
        }
        let image = Some((image, image.raster.size_within((self.width, TALLEST_IMAGE))));
        let space_above = std::mem::take(&mut self.space);
        self.lines.push(Line { space_above, image, ..Line::default() });
    }

    fn push(&mut self, text: &str, style: Style) {
        let visible = |c: char| if c.is_control() && c != '\n' { ' ' } else { c };
        self.text.extend(text.chars().map(|c| (visible(c), style)));
    }

    fn push_maths(&mut self, tex: &str, style: Style) {
        let text = math::unbreakable(&math::render(tex));
        let letter = |c: char| (c, Style { is_slanted: c.is_ascii_alphabetic(), ..style });
        self.text.extend(text.chars().map(letter));
    }

    fn open(&mut self, tag: Tag, mut style: Style) {
        match tag {
            Tag::Heading { level, .. } => {
                self.end_block();
                style.is_bold = true;
                self.space = 1.4 * BODY;
                self.size = if level == HeadingLevel::H1 { 1.8 * BODY } else { 1.2 * BODY };
            }
            Tag::Strong | Tag::TableHead => style.is_bold = true,
            Tag::Emphasis => style.is_slanted = true,
            Tag::CodeBlock(_) => {
                self.end_block();
                style.is_code = true;
            }
            Tag::List(first) => {
                self.end_block();
                self.lists.open.push(first);
            }
            Tag::BlockQuote(_) => self.lists.open.push(None),
            Tag::Item => self.lists.start_item(),
            Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. } => {
                self.links.push(format!(" ({dest_url})"))
            }
            _ => {}
        }
        self.styles.push(style);
    }

    fn close(&mut self, tag: TagEnd) {
        let style = self.styles.pop().unwrap_or_default();
        match tag {
            TagEnd::Link | TagEnd::Image => {
                let target = self.links.pop().unwrap_or_default();
                self.push(&target, style);
            }
            TagEnd::TableCell => self.cells.push(std::mem::take(&mut self.text)),
            TagEnd::TableHead | TagEnd::TableRow => {
                let cells = std::mem::take(&mut self.cells);
                self.set(0.0, &cells);
            }
            TagEnd::Item => self.end_block(),
            TagEnd::Strong | TagEnd::Emphasis => {}
            _ => {
                self.end_block();
                if matches!(tag, TagEnd::List(_) | TagEnd::BlockQuote(_)) {
                    self.lists.open.pop();
                }
                self.size = BODY;
                self.space = 0.6 * BODY;
            }
        }
    }

    fn end_block(&mut self) {
        let text = std::mem::take(&mut self.text);
        let first = self.lines.len();
        let indent = INDENT * self.lists.depth() as f32;
        self.set(indent, &[text]);
        if let Some(line) = self.lines.get_mut(first).filter(|_| !self.lists.bullet.is_empty()) {
            let bullet = self.lists.bullet.drain(..).map(|c| (c, Style::default())).collect();
            line.pieces.insert(0, (indent - 0.8 * INDENT, bullet));
        }
    }

    /// Sets texts side by side, in columns of equal width.
    fn set(&mut self, indent: f32, texts: &[Vec<Letter>]) {
        let first = self.lines.len();
        let width = (self.width - indent) / texts.len() as f32;
        for (column, text) in texts.iter().enumerate() {
            for (row, piece) in self.broken(text, width - BODY).into_iter().enumerate() {
                if first + row == self.lines.len() {
                    let size = self.size;
                    let space_above = std::mem::take(&mut self.space);
                    let is_heading = size > BODY;
                    self.lines.push(Line { size, space_above, is_heading, ..Line::default() });
                }
                self.lines[first + row].pieces.push((indent + column as f32 * width, piece));
            }
        }
    }

    fn broken(&self, mut text: &[Letter], width: f32) -> Vec<Vec<Letter>> {
        let mut rows = Vec::new();
        while !text.is_empty() {
            let mut used = 0.0;
            let end = text.iter().position(|&letter| {
                used += (self.advance)(letter) * self.size;
                letter.0 == '\n' || used > width
            });
            let (length, skipped) = match end {
                None => (text.len(), 0),
                Some(end) if text[end].0 == '\n' => (end, 1),
                Some(end) => {
                    let space = text[..=end].iter().rposition(|(c, _)| *c == ' ');
                    space.map_or((end.max(1), 0), |space| (space, 1))
                }
            };
            rows.push(text[..length].to_vec());
            text = &text[length + skipped..];
        }
        rows
    }
}
