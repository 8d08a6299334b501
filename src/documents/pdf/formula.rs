//! A formula as RaTeX lays it out.

use std::collections::HashMap;
use std::sync::Arc;

use ratex_font::{FontId, katex_ttf_glyph_char};
use ratex_layout::{FallbackGlyphMetrics, LayoutOptions};
use ratex_parser::ParseNode as Node;
use ratex_parser::parse_node::{AtomFamily, Mode};
use ratex_types::color::Color;
use ratex_types::display_item::DisplayItem;
use ratex_types::math_style::MathStyle;

use super::fonts::Font;
use super::lines::Item;
use super::marks::{Mark, Piece, Shape};
use crate::documents::math;

/// KaTeX's letters are smaller than DejaVu's of the same size.
const ENLARGED: f32 = 1.13;
/// In ems. A wider formula may be broken after a relation, an operator or a comma.
const WIDEST_UNBROKEN: f32 = 12.0;
/// In ems, which is several pages. Nothing larger could be read.
const LARGEST: f64 = 2000.0;

/// `None` if it cannot be laid out.
pub fn items(tex: &str, size: f32, is_display: bool) -> Option<Vec<Item>> {
    let nodes = math::parse(tex).ok()?;
    let lay_out = |nodes: &[Node]| laid_out(nodes, tex, ENLARGED * size, is_display);
    let whole = lay_out(&nodes)?;
    if is_display || whole.width <= WIDEST_UNBROKEN * size {
        return Some(vec![Item::Piece(whole)]);
    }
    let mut items = Vec::new();
    for part in nodes.chunk_by(|last, next| !may_break_between(last, next)) {
        // With something after it, the last sign keeps its space.
        let empty =
            Node::OrdGroup { mode: Mode::Math, body: Vec::new(), semisimple: None, loc: None };
        items.extend([Item::Piece(lay_out(&[part, &[empty]].concat())?), Item::Space(0.0)]);
    }
    // Punctuation stays with the formula's end.
    items.pop();
    Some(items)
}

/// Whether it can be laid out, and every letter of it drawn.
pub fn is_printable(tex: &str) -> bool {
    let is_drawn = |mark: &Mark| match &mark.shape {
        Shape::Text(font, text) => text.chars().all(|c| font.glyph(c).is_some()),
        _ => true,
    };
    let piece = math::parse(tex).ok().and_then(|nodes| laid_out(&nodes, tex, 1.0, false));
    piece.is_some_and(|piece| piece.marks.iter().all(is_drawn))
}

fn may_break_between(last: &Node, next: &Node) -> bool {
    use AtomFamily::{Bin, Punct, Rel};
    let is_sign = |node: &Node| matches!(node, Node::Atom { family: Rel | Bin | Punct, .. });
    is_sign(last) && !is_sign(next)
}

fn laid_out(nodes: &[Node], tex: &str, size: f32, is_display: bool) -> Option<Piece> {
    let style = if is_display { MathStyle::Display } else { MathStyle::Text };
    let options = LayoutOptions { style, ..LayoutOptions::default() };
    let tree = ratex_layout::layout_with_fallback_metrics(nodes, &options, text_metrics(tex));
    ratex_layout::validate_layout(&tree).ok()?;
    let list = ratex_layout::to_display_list(&tree);
    if ![list.width, list.height, list.depth].iter().all(|length| length.abs() < LARGEST) {
        return None;
    }
    let points = |ems: f64| ems as f32 * size;
    let mark = |x: f64, y: f64, Color { r, g, b, .. }, shape| Mark {
        x: points(x),
        y: points(y - list.height),
        scale: size,
        colour: [r, g, b],
        shape,
    };
    let filled =
        |width: f64, height: f64| Shape::Box { width: width as f32, height: height as f32 };
    let marks = list.items.iter().map(|item| match item {
        DisplayItem::GlyphPath { x, y, scale, font, char_code, color } => {
            let (font, letter, enlarged) = glyph(font, *char_code);
            let shape = Shape::Text(font, letter.to_string());
            Mark { scale: points(*scale) * enlarged, ..mark(*x, *y, *color, shape) }
        }
        DisplayItem::Line { x, y, width, thickness, color, .. } => {
            mark(*x, y - thickness / 2.0, *color, filled(*width, *thickness))
        }
        DisplayItem::Rect { x, y, width, height, color } => {
            mark(*x, *y, *color, filled(*width, *height))
        }
        DisplayItem::Path { x, y, commands, fill, color } => {
            mark(*x, *y, *color, Shape::Path { commands: commands.clone(), is_filled: *fill })
        }
    });
    let (ascent, descent) = (points(list.height + 0.1), points(list.depth + 0.05));
    Some(Piece { width: points(list.width), ascent, descent, marks: marks.collect() })
}

/// The font, the letter in it, and by how much its size differs from the formula's.
fn glyph(name: &str, code: u32) -> (Font, char, f32) {
    let own = FontId::parse(name).map(|font| katex_ttf_glyph_char(font, code));
    match Font::of_maths(name).zip(own) {
        Some((font, letter)) if font.glyph(letter).is_some() => (font, letter, 1.0),
        _ => {
            let letter = char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER);
            (Font::TEXT.for_letter(letter), letter, 1.0 / ENLARGED)
        }
    }
}

/// KaTeX's fonts have no upright Greek, so `\text{αν}` takes the text's letters.
fn text_metrics(tex: &str) -> Arc<HashMap<char, FallbackGlyphMetrics>> {
    let metrics = |letter: char| {
        let width = f64::from(Font::TEXT.for_letter(letter).advance(letter) / ENLARGED);
        (letter, FallbackGlyphMetrics { width, height: 0.7, depth: 0.2 })
    };
    Arc::new(tex.chars().filter(|letter| !letter.is_ascii()).map(metrics).collect())
}
