//! What every CSV file that Agon writes needs, to be safe and right in a spreadsheet.

use std::io;

use csv::{IntoInnerError, Terminator, Writer, WriterBuilder};
use serde_json::Number;

use crate::messages::safe_line;

/// Without it, Excel reads the file in the system's code page.
pub const BOM: &str = "\u{feff}";

/// A table of scores. With a decimal comma, its cells are parted by semicolons.
pub struct Sheet {
    rows: Writer<Vec<u8>>,
    decimal_comma: bool,
}

impl Sheet {
    pub fn new(decimal_comma: bool) -> Self {
        let rows = WriterBuilder::new()
            .delimiter(if decimal_comma { b';' } else { b',' })
            .terminator(Terminator::CRLF)
            .from_writer(Vec::from(BOM));
        Self { rows, decimal_comma }
    }

    pub fn number(&self, number: &Number) -> String {
        number.to_string().replace('.', if self.decimal_comma { "," } else { "." })
    }

    pub fn add_row(&mut self, cells: Vec<String>) -> io::Result<()> {
        Ok(self.rows.write_record(cells)?)
    }

    pub fn finish(self) -> io::Result<Vec<u8>> {
        self.rows.into_inner().map_err(IntoInnerError::into_error)
    }
}

/// Puts an apostrophe wherever a formula could start. That includes after a comma or a semicolon,
/// since a spreadsheet that expects the other separator starts a cell there.
pub fn text_cell(raw: &str) -> String {
    let mut text = String::new();
    let mut may_start_cell = true;
    for c in safe_line(raw).chars() {
        if may_start_cell && "=+-@＝＋－＠".contains(c) {
            text.push('\'');
        }
        may_start_cell = ",;".contains(c) || (may_start_cell && (c.is_whitespace() || c == '"'));
        text.push(c);
    }
    text
}
