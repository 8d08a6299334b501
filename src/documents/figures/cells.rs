//! Arrays and grids, as boxes. A highlighted cell is in brackets.

use agon_judge::FigureCell;

use super::canvas::Canvas;

pub fn array(first: usize, labels: &[String], rows: &[Vec<FigureCell>]) -> String {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let width = widest(rows).max((first + columns - 1).to_string().len()) + 2;
    let longest_label = labels.iter().map(|label| label.chars().count()).max().unwrap_or(0);
    let margin = longest_label + usize::from(longest_label > 0);
    let mut canvas = Canvas::default();
    for column in 0..columns {
        let position = format!("{:^width$}", first + column);
        canvas.write(-1, margin + column * (width + 1) + 1, &position);
    }
    for (row, label) in (0..).zip(labels) {
        canvas.write(2 * row + 1, 0, &format!("{label:>longest_label$}"));
    }
    draw_boxes(&mut canvas, rows, margin, width, |cell| shown(cell, &cell.text));
    canvas.text()
}

pub fn grid(rows: &[Vec<FigureCell>]) -> String {
    let width = widest(rows) + 2;
    let mut canvas = Canvas::default();
    draw_boxes(&mut canvas, rows, 0, width, |cell| match cell.text.as_str() {
        "#" if cell.marked => shown(cell, &"█".repeat(width - 2)),
        "#" => "█".repeat(width),
        "." => shown(cell, " "),
        text => shown(cell, text),
    });
    canvas.text()
}

fn widest(rows: &[Vec<FigureCell>]) -> usize {
    rows.iter().flatten().map(|cell| cell.text.chars().count()).fold(1, usize::max)
}

fn shown(cell: &FigureCell, text: &str) -> String {
    if cell.marked { format!("[{text}]") } else { text.to_owned() }
}

fn draw_boxes(
    canvas: &mut Canvas,
    rows: &[Vec<FigureCell>],
    margin: usize,
    width: usize,
    content: impl Fn(&FigureCell) -> String,
) {
    for (row, cells) in (0..).zip(rows) {
        for (column, cell) in cells.iter().enumerate() {
            let (top, left) = (2 * row, margin + column * (width + 1));
            let (bottom, right) = (top + 2, left + width + 1);
            let corners = [(top, left), (top, right), (bottom, right), (bottom, left), (top, left)];
            canvas.line(&corners, false);
            canvas.write(top + 1, left + 1, &format!("{:^width$}", content(cell)));
        }
    }
}
