//! The gradebook for a spreadsheet.

use std::io;

use csv::{Terminator, WriterBuilder};

use super::gradebook::{Cell, CellStatus, Gradebook};
use crate::documents::points::points;
use crate::messages::say;
use crate::service::context::Context;
use crate::service::spreadsheet::{BOM, text_cell};

pub fn sheet(context: &Context, book: &Gradebook, decimal_comma: bool) -> io::Result<Vec<u8>> {
    let delimiter = if decimal_comma { b';' } else { b',' };
    let point = if decimal_comma { "," } else { "." };
    let number = |score: f64| points(score).to_string().replace('.', point);
    let cell = |cell: &Cell| match cell.status {
        CellStatus::Judged { mark, .. } => number(mark.score),
        CellStatus::NotJudged => "?".to_owned(),
        CellStatus::Missing => String::new(),
    };
    let mut sheet = WriterBuilder::new()
        .delimiter(delimiter)
        .terminator(Terminator::CRLF)
        .from_writer(Vec::from(BOM));
    let mut headings = vec![say!(context, "grade-student")];
    headings.extend(book.problems.iter().map(|problem| text_cell(problem.id)));
    headings.extend([say!(context, "grade-total"), say!(context, "grade-not-judged")]);
    sheet.write_record(headings)?;
    for row in &book.students {
        let cells = [text_cell(row.name)].into_iter().chain(row.results.iter().map(cell));
        sheet.write_record(cells.chain([number(row.score), row.not_judged().to_string()]))?;
    }
    sheet.into_inner().map_err(csv::IntoInnerError::into_error)
}
