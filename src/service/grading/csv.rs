//! The gradebook for a spreadsheet.

use std::io;

use csv::{Terminator, WriterBuilder};

use super::gradebook::{Cell, Gradebook, Standing};
use crate::cli::render::points;
use crate::cli::render::text::safe_line;
use crate::messages::say;
use crate::service::context::App;

/// Without it, Excel reads the file in the system's code page.
const BOM: &str = "\u{feff}";

pub fn sheet(app: &App, book: &Gradebook, decimal_comma: bool) -> io::Result<Vec<u8>> {
    let (delimiter, point) = if decimal_comma { (b';', ",") } else { (b',', ".") };
    let number = |score: f64| points(score).to_string().replace('.', point);
    let cell = |cell: &Cell| match cell.standing {
        Standing::Judged { mark, .. } => number(mark.score),
        Standing::NotJudged => "?".to_owned(),
        Standing::Missing => String::new(),
    };
    let mut sheet = WriterBuilder::new()
        .delimiter(delimiter)
        .terminator(Terminator::CRLF)
        .from_writer(Vec::from(BOM));
    let mut headings = vec![say!(app, "grade-student")];
    headings.extend(book.problems.iter().map(|problem| inert(problem.id)));
    headings.extend([say!(app, "grade-total"), say!(app, "grade-not-judged")]);
    sheet.write_record(headings)?;
    for row in &book.students {
        let cells = [inert(row.name)].into_iter().chain(row.results.iter().map(cell));
        sheet.write_record(cells.chain([number(row.score), row.not_judged().to_string()]))?;
    }
    sheet.into_inner().map_err(csv::IntoInnerError::into_error)
}

/// Puts an apostrophe wherever a formula could start. That includes after a comma or a semicolon,
/// since a spreadsheet that expects the other separator starts a cell there.
fn inert(raw: &str) -> String {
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
