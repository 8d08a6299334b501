//! Breaks a paragraph into lines.

use super::fonts::Font;
use super::marks::Piece;

/// Whatever is taller is made smaller, so that it fits on a page.
const TALLEST: f32 = 600.0;

#[derive(Clone)]
pub enum Item {
    Piece(Piece),
    /// A place at which the line may break. It may have no width.
    Space(f32),
    LineBreak,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Align {
    #[default]
    Left,
    Centre,
    Right,
}

impl Align {
    /// Where something starts, if it leaves so much room.
    pub fn offset(self, room: f32) -> f32 {
        match self {
            Self::Left => 0.0,
            Self::Centre => room / 2.0,
            Self::Right => room,
        }
    }
}

fn width_of(items: &[Item]) -> f32 {
    let width = |item: &Item| match item {
        Item::Piece(piece) => piece.width,
        Item::Space(width) => *width,
        Item::LineBreak => 0.0,
    };
    items.iter().map(width).sum()
}

/// The width of its longest word, and that of its longest line if none is broken.
pub fn least_and_most_width(items: &[Item]) -> (f32, f32) {
    let words = items.split(|item| !matches!(item, Item::Piece(_)));
    let lines = items.split(|item| matches!(item, Item::LineBreak));
    (words.map(width_of).fold(0.0, f32::max), lines.map(width_of).fold(0.0, f32::max))
}

/// An empty line is as high as text of this `size`.
pub fn broken(items: &[Item], width: f32, size: f32) -> Vec<Piece> {
    let empty = || Piece { marks: Vec::new(), ..Piece::text(Font::TEXT, size, "") };
    let is_too_wide = |used: f32| used > width + 0.01;
    let mut lines = Vec::new();
    let mut line = empty();
    let mut space = 0.0;
    for run in items.chunk_by(|a, b| matches!((a, b), (Item::Piece(_), Item::Piece(_)))) {
        let is_full = !line.marks.is_empty() && is_too_wide(line.width + space + width_of(run));
        for (position, item) in run.iter().enumerate() {
            match item {
                Item::Space(more) => space += more,
                Item::LineBreak => lines.push(std::mem::replace(&mut line, empty())),
                Item::Piece(piece) => {
                    let piece = piece.clone().within(width, TALLEST);
                    // A word that no line can hold is broken between its pieces.
                    let overflows = !line.marks.is_empty() && is_too_wide(line.width + piece.width);
                    if (position == 0 && is_full) || overflows {
                        lines.push(std::mem::replace(&mut line, empty()));
                    }
                    let x = if line.marks.is_empty() { 0.0 } else { line.width + space };
                    line.add(x, piece);
                    space = 0.0;
                }
            }
        }
    }
    lines.extend((!line.marks.is_empty()).then_some(line));
    lines
}
