//! The words, formulas and images of a paragraph, as items that can be broken into lines.

use std::rc::Rc;

use pulldown_cmark::{Event, Tag, TagEnd};

use super::fonts::Font;
use super::formula;
use super::lines::Item;
use super::marks::{Mark, Piece, Shape};
use crate::documents::math;
use crate::documents::raster::Raster;

pub const BODY: f32 = 10.5;
/// Of the text's size. The typewriter letters are wide.
pub const CODE: f32 = 0.88;
const IMAGE_ROOM: (f32, f32) = (460.0, 330.0);
/// In letters. A longer word may be broken after each so many.
const LONGEST_PIECE: usize = 24;

#[derive(Clone, Copy)]
pub struct Style {
    pub size: f32,
    pub is_bold: bool,
    pub is_italic: bool,
}

impl Style {
    pub const PLAIN: Self = Self { size: BODY, is_bold: false, is_italic: false };

    pub fn bold(size: f32) -> Self {
        Self { size, is_bold: true, is_italic: false }
    }
}

/// Text that is not broken, with each letter in a font that has it.
pub fn unbroken(font: Font, size: f32, text: &str) -> Piece {
    let is_drawn = |c: &char| !matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{feff}');
    let letter = |c: char| {
        if c.is_control() || c == '\u{a0}' { (font, ' ') } else { (font.for_letter(c), c) }
    };
    let letters: Vec<_> = text.chars().filter(is_drawn).map(letter).collect();
    let mut piece = Piece::default();
    for run in letters.chunk_by(|a, b| a.0 == b.0) {
        let text: String = run.iter().map(|(_, c)| c).collect();
        piece.add(piece.width, Piece::text(run[0].0, size, &text));
    }
    piece
}

/// Gathers the items of one paragraph or cell after another.
pub struct Paragraph {
    items: Vec<Item>,
    pub style: Style,
    outer_styles: Vec<Style>,
    links: Vec<String>,
}

impl Paragraph {
    pub fn new(style: Style) -> Self {
        Self { items: Vec::new(), style, outer_styles: Vec::new(), links: Vec::new() }
    }

    pub fn take(&mut self) -> Vec<Item> {
        std::mem::take(&mut self.items)
    }

    pub fn add(&mut self, event: Event) {
        match event {
            Event::InlineHtml(html) if ["<br>", "<br/>", "<br />"].contains(&&*html) => {
                self.items.push(Item::LineBreak)
            }
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => self.text(&text),
            Event::Code(code) => self.code(&code),
            Event::InlineMath(tex) | Event::DisplayMath(tex) => self.formula(&tex, false),
            Event::SoftBreak => self.text(" "),
            Event::HardBreak => self.items.push(Item::LineBreak),
            Event::Start(tag @ (Tag::Strong | Tag::Emphasis)) => {
                self.outer_styles.push(self.style);
                self.style.is_bold |= tag == Tag::Strong;
                self.style.is_italic |= tag == Tag::Emphasis;
            }
            Event::End(TagEnd::Strong | TagEnd::Emphasis) => {
                self.style = self.outer_styles.pop().unwrap_or(self.style)
            }
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                self.links.push(format!(" ({dest_url})"))
            }
            Event::End(TagEnd::Link | TagEnd::Image) => {
                let target = self.links.pop().unwrap_or_default();
                self.text(&target);
            }
            _ => {}
        }
    }

    pub fn text(&mut self, text: &str) {
        let Style { size, is_bold, is_italic } = self.style;
        self.words(Font::of_text(is_bold, is_italic), size, text);
    }

    /// One that cannot be laid out is shown as it was typed.
    pub fn formula(&mut self, tex: &str, is_display: bool) {
        match formula::items(tex, self.style.size, is_display) {
            Some(items) => self.items.extend(items),
            None => self.code(&format!("${tex}$")),
        }
    }

    pub fn image(&mut self, raster: &Rc<Raster>) {
        let (width, height) = raster.size_within(IMAGE_ROOM);
        let marks =
            vec![Mark::new(0.0, -height, Shape::Image { raster: raster.clone(), width, height })];
        self.items.push(Item::Piece(Piece { width, ascent: height + 2.0, descent: 2.0, marks }));
    }

    fn code(&mut self, code: &str) {
        self.words(Font::CODE, CODE * self.style.size, &math::unbreakable(code));
    }

    fn words(&mut self, font: Font, size: f32, text: &str) {
        for (position, word) in text.split([' ', '\t', '\n']).enumerate() {
            // Only in code does each space count.
            let is_repeated =
                font != Font::CODE && matches!(self.items.last(), Some(Item::Space(_)));
            if position > 0 && !is_repeated {
                self.items.push(Item::Space(font.advance(' ') * size));
            }
            for letters in word.chars().collect::<Vec<_>>().chunks(LONGEST_PIECE) {
                self.items.push(Item::Piece(unbroken(font, size, &String::from_iter(letters))));
            }
        }
    }
}
