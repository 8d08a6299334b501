//! A sheet of characters, on which lines join where they meet.

use std::collections::BTreeMap;

const UP: usize = 1;
const DOWN: usize = 2;
const LEFT: usize = 4;
const RIGHT: usize = 8;
/// By the directions in which lines leave a place.
const LIGHT: &str = " │││─┘┐┤─└┌├─┴┬┼";
const HEAVY: &str = " ┃┃┃━┛┓┫━┗┏┣━┻┳╋";

#[derive(Clone, Copy, Default)]
struct Place {
    directions: usize,
    is_heavy: bool,
    /// It covers the lines.
    letter: Option<char>,
}

/// Rows count downwards, and may be negative.
#[derive(Default)]
pub struct Canvas {
    rows: BTreeMap<isize, Vec<Place>>,
}

impl Canvas {
    pub fn write(&mut self, row: isize, column: usize, text: &str) {
        for (offset, letter) in text.chars().enumerate() {
            self.place(row, column + offset).letter = Some(letter);
        }
    }

    /// Through each (row, column) in turn. Each stretch is level or upright.
    pub fn line(&mut self, corners: &[(isize, usize)], is_heavy: bool) {
        for (&(row, column), &(next_row, next_column)) in corners.iter().zip(&corners[1..]) {
            for upper in row.min(next_row)..row.max(next_row) {
                self.join(upper, column, DOWN, is_heavy);
                self.join(upper + 1, column, UP, is_heavy);
            }
            for left in column.min(next_column)..column.max(next_column) {
                self.join(row, left, RIGHT, is_heavy);
                self.join(row, left + 1, LEFT, is_heavy);
            }
        }
    }

    pub fn width(&self) -> usize {
        self.rows.values().map(Vec::len).max().unwrap_or(0)
    }

    pub fn text(&self) -> String {
        let sign = |place: &Place| {
            let lines = if place.is_heavy { HEAVY } else { LIGHT };
            place.letter.or_else(|| lines.chars().nth(place.directions))
        };
        let line = |row: &Vec<Place>| String::from_iter(row.iter().filter_map(sign));
        Vec::from_iter(self.rows.values().map(|row| line(row).trim_end().to_owned())).join("\n")
    }

    fn join(&mut self, row: isize, column: usize, direction: usize, is_heavy: bool) {
        let place = self.place(row, column);
        place.directions |= direction;
        place.is_heavy |= is_heavy;
    }

    fn place(&mut self, row: isize, column: usize) -> &mut Place {
        let row = self.rows.entry(row).or_default();
        row.resize(row.len().max(column + 1), Place::default());
        &mut row[column]
    }
}
