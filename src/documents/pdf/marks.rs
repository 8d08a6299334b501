//! What is drawn, and the boxes that hold it until it has a place on a page.

use std::rc::Rc;

use ratex_types::path_command::PathCommand;

use super::fonts::Font;
use crate::documents::raster::Raster;

pub type Colour = [f32; 3];
pub const BLACK: Colour = [0.0; 3];

#[derive(Clone)]
pub struct Mark {
    pub x: f32,
    pub y: f32,
    /// What the shape's lengths are multiplied by. For text it is the font's size.
    pub scale: f32,
    pub colour: Colour,
    pub shape: Shape,
}

/// Text stands on its mark's place, and the others hang from it.
#[derive(Clone)]
pub enum Shape {
    Text(Font, String),
    Box { width: f32, height: f32 },
    Path { commands: Vec<PathCommand>, is_filled: bool },
    Image { raster: Rc<Raster>, width: f32, height: f32 },
}

/// A word, a formula or a line. Its marks are placed from the left end of its baseline.
#[derive(Clone, Default)]
pub struct Piece {
    pub width: f32,
    pub ascent: f32,
    pub descent: f32,
    pub marks: Vec<Mark>,
}

/// A piece across the page, which no page break cuts.
#[derive(Default)]
pub struct Strip {
    pub piece: Piece,
    pub space_above: f32,
    pub keeps_with_next: bool,
}

impl Mark {
    pub fn new(x: f32, y: f32, shape: Shape) -> Self {
        Self { x, y, scale: 1.0, colour: BLACK, shape }
    }
}

impl Piece {
    /// All in one font.
    pub fn text(font: Font, size: f32, text: &str) -> Self {
        let width = text.chars().map(|c| font.advance(c)).sum::<f32>() * size;
        let mark = Mark { scale: size, ..Mark::new(0.0, 0.0, Shape::Text(font, text.to_owned())) };
        Self { width, ascent: size, descent: 0.35 * size, marks: vec![mark] }
    }

    pub fn height(&self) -> f32 {
        self.ascent + self.descent
    }

    /// Puts another piece on its baseline, `x` from its left end.
    pub fn add(&mut self, x: f32, other: Self) {
        self.width = self.width.max(x + other.width);
        self.ascent = self.ascent.max(other.ascent);
        self.descent = self.descent.max(other.descent);
        self.marks.extend(other.marks_from(x, 0.0));
    }

    pub fn moved(self, x: f32) -> Self {
        let mut moved = Self::default();
        moved.add(x, self);
        moved
    }

    pub fn marks_from(self, x: f32, y: f32) -> impl Iterator<Item = Mark> {
        self.marks.into_iter().map(move |mark| Mark { x: mark.x + x, y: mark.y + y, ..mark })
    }

    /// Made smaller, if it is too wide or too tall.
    pub fn within(mut self, width: f32, height: f32) -> Self {
        let scale = (width / self.width).min(height / self.height());
        if (0.0..1.0).contains(&scale) {
            let of_marks = self.marks.iter_mut().flat_map(|m| [&mut m.x, &mut m.y, &mut m.scale]);
            let own = [&mut self.width, &mut self.ascent, &mut self.descent];
            of_marks.chain(own).for_each(|length| *length *= scale);
        }
        self
    }
}
