//! Aligned columns of cells that may hold colour and any script.

use std::fmt;

use textwrap::core::display_width;

use crate::documents::math::GLUE;

/// A longer cell sticks out, rather than pad every other row to its width.
const WIDEST_COLUMN: usize = 200;

#[derive(Default)]
pub struct Table {
    indent: &'static str,
    right_aligned: Vec<usize>,
    rows: Vec<Vec<String>>,
}

impl Table {
    pub fn indented() -> Self {
        Self { indent: "  ", ..Self::default() }
    }

    pub fn right_align(mut self, columns: impl IntoIterator<Item = usize>) -> Self {
        self.right_aligned.extend(columns);
        self
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = String>) {
        self.rows.push(cells.into_iter().collect());
    }
}

impl fmt::Display for Table {
    /// The last column wraps within itself where the terminal is too narrow.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let columns = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        let width_of = |column: usize| {
            let cells = self.rows.iter().filter_map(|row| row.get(column));
            cells.map(|cell| display_width(cell).min(WIDEST_COLUMN)).max().unwrap_or(0)
        };
        let widths: Vec<_> = (0..columns).map(width_of).collect();
        let screen = super::text::width();
        for row in &self.rows {
            let mut line = self.indent.to_owned();
            for (column, cell) in row.iter().enumerate().filter(|(column, _)| widths[*column] > 0) {
                let padding = " ".repeat(widths[column].saturating_sub(display_width(cell)));
                let is_last = column + 1 == columns && !cell.is_empty();
                let is_too_long = |line: &str| {
                    cell.contains('\n')
                        || cell.contains(GLUE)
                        || display_width(line) + display_width(cell) > screen
                };
                if self.right_aligned.contains(&column) {
                    line.extend([&padding, cell, "  "]);
                } else if is_last && is_too_long(&line) && display_width(&line) + 20 <= screen {
                    line = super::text::hanging(cell, &line, &" ".repeat(display_width(&line)));
                } else {
                    line.extend([cell, &padding, "  "]);
                }
            }
            writeln!(f, "{}", line.trim_end())?;
        }
        Ok(())
    }
}
