//! What every CSV file that Agon writes needs, to be safe and right in a spreadsheet.

use crate::messages::safe_line;

/// Without it, Excel reads the file in the system's code page.
pub const BOM: &str = "\u{feff}";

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
