//! The gradebook for a spreadsheet.

use std::io;

use super::gradebook::{Cell, CellStatus, Gradebook};
use crate::documents::points::points;
use crate::messages::say;
use crate::service::context::Context;
use crate::service::spreadsheet::{Sheet, text_cell};

pub fn sheet(context: &Context, book: &Gradebook, decimal_comma: bool) -> io::Result<Vec<u8>> {
    let mut sheet = Sheet::new(decimal_comma);
    let mut headings = vec![say!(context, "grade-student")];
    headings.extend(book.problems.iter().map(|problem| text_cell(problem.id)));
    headings.extend([say!(context, "grade-total"), say!(context, "grade-not-judged")]);
    sheet.add_row(headings)?;
    for row in &book.students {
        let cell = |cell: &Cell| match cell.status {
            CellStatus::Judged { mark, .. } => sheet.number(&points(mark.score)),
            CellStatus::NotJudged => "?".to_owned(),
            CellStatus::Missing => String::new(),
        };
        let mut cells = vec![text_cell(row.name)];
        cells.extend(row.results.iter().map(cell));
        cells.extend([sheet.number(&points(row.score)), row.not_judged().to_string()]);
        sheet.add_row(cells)?;
    }
    sheet.finish()
}
