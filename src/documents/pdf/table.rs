//! Tables with ruled cells. Each line of a row is a strip, so a long row can run over a page's end.

use super::inline::BODY;
use super::lines::{self, Align, Item};
use super::marks::{Colour, Mark, Piece, Shape, Strip};

pub const PADDING: f32 = 5.0;
const RULE: f32 = 0.5;
const RULE_COLOUR: Colour = [0.35; 3];
const HEADING_COLOUR: Colour = [0.92; 3];
/// A row of no more lines than this stays on one page.
const SHORT_ROW: usize = 20;

pub type Cell = Vec<Item>;
/// The lines of each cell of a row.
pub type Row = Vec<Vec<Piece>>;

/// Columns as wide as their text needs, and the whole in the middle of `room`.
pub fn fitted(rows: &[Vec<Cell>], aligns: &[Align], room: f32) -> Vec<Strip> {
    let widths = column_widths(rows, aligns.len(), room);
    let cell = |((items, width), align): ((&Cell, &f32), &Align)| {
        let inner = (width - 2.0 * PADDING).max(1.0);
        let placed = |line: Piece| {
            let x = align.offset(inner - line.width);
            line.moved(x)
        };
        lines::broken(items, inner, BODY).into_iter().map(placed).collect()
    };
    let row = |row: &Vec<Cell>| row.iter().zip(&widths).zip(aligns).map(cell).collect();
    let left = (room - widths.iter().sum::<f32>()) / 2.0;
    let strips = ruled(rows.iter().map(row).collect(), &widths).into_iter();
    strips.map(|strip| Strip { piece: strip.piece.moved(left), ..strip }).collect()
}

/// What is left when each column holds its longest word goes to those that have most to say.
fn column_widths(rows: &[Vec<Cell>], count: usize, room: f32) -> Vec<f32> {
    let mut ranges = vec![(0.0f32, 0.0f32); count];
    for row in rows {
        for ((least, most), cell) in ranges.iter_mut().zip(row) {
            let (word, line) = lines::least_and_most_width(cell);
            *least = least.max(word.min(room / 2.0) + 2.0 * PADDING);
            *most = most.max(line + 2.0 * PADDING);
        }
    }
    let (least, most) = ranges.iter().fold((0.0, 0.0), |sum, own| (sum.0 + own.0, sum.1 + own.1));
    let width = |(own_least, own_most): (f32, f32)| {
        if most <= room {
            own_most
        } else if least >= room {
            own_least * room / least
        } else {
            own_least + (own_most - own_least) * (room - least) / (most - least)
        }
    };
    ranges.into_iter().map(width).collect()
}

/// The first row is the heading.
pub fn ruled(rows: Vec<Row>, widths: &[f32]) -> Vec<Strip> {
    let mut strips = Vec::new();
    let row_count = rows.len();
    for (number, row) in rows.into_iter().enumerate() {
        let height = row.iter().map(Vec::len).max().unwrap_or(0).max(1);
        let mut cells: Vec<_> = row.into_iter().map(Vec::into_iter).collect();
        for line in 0..height {
            let mut piece = Piece::default();
            let mut x = PADDING;
            for (cell, width) in cells.iter_mut().zip(widths) {
                piece.add(x, cell.next().unwrap_or_default());
                x += width;
            }
            let is_last = line + 1 == height;
            piece.ascent += if line == 0 { 2.0 } else { 0.0 };
            piece.descent += if is_last { 2.0 } else { 0.0 };
            add_rules(&mut piece, widths, [line == 0, is_last], number == 0);
            let is_short_table = row_count <= SHORT_ROW / 2 && number + 1 < row_count;
            let keeps_with_next =
                number == 0 || (height <= SHORT_ROW && (!is_last || is_short_table));
            strips.push(Strip { piece, space_above: 0.0, keeps_with_next });
        }
    }
    strips
}

fn add_rules(line: &mut Piece, widths: &[f32], [is_top, is_bottom]: [bool; 2], is_heading: bool) {
    let (top, height, total) = (-line.ascent, line.height(), widths.iter().sum::<f32>());
    let filled = |x, y, width, height, colour| Mark {
        colour,
        ..Mark::new(x, y, Shape::Box { width, height })
    };
    if is_heading {
        line.marks.insert(0, filled(0.0, top, total, height, HEADING_COLOUR));
    }
    let mut x = 0.0;
    for width in [0.0].iter().chain(widths) {
        x += width;
        line.marks.push(filled(x, top, RULE, height, RULE_COLOUR));
    }
    let ends = [is_top.then_some(top), is_bottom.then_some(line.descent)].into_iter().flatten();
    line.marks.extend(ends.map(|y| filled(0.0, y, total + RULE, RULE, RULE_COLOUR)));
}
