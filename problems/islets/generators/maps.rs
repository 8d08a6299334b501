//! Maps: `maps SHAPE`, where SHAPE is one of
//!
//! - `random`: any size, with islets of all shapes; the other shapes are as large as the bounds allow
//! - `mixed`: the same islets
//! - `land`, `chessboard`: the largest islet, and the most islets
//! - `snake`: one long, thin islet

use kit::{Generator, fail};

/// Whether a cell is in one corridor that winds down and up through the whole grid.
fn in_snake(r: usize, c: usize, rows: usize) -> bool {
    c.is_multiple_of(2) || r == if c % 4 == 1 { rows - 1 } else { 0 }
}

fn main() {
    let mut out = Generator::from_env();
    let shape = out.arg(0);
    let (mut rows, mut cols) = (out.bounds.max("r") as usize, out.bounds.max("c") as usize);
    if shape == "random" {
        rows = out.rng.range(out.bounds.range("r")) as usize;
        cols = out.rng.range(out.bounds.range("c")) as usize;
    }
    let mut grid = vec![vec!['.'; cols]; rows];
    for (r, row) in grid.iter_mut().enumerate() {
        for (c, cell) in row.iter_mut().enumerate() {
            let land = match shape.as_str() {
                "random" | "mixed" => out.rng.index(9) >= 4,
                "land" => true,
                "chessboard" => (r + c) % 2 == 0,
                "snake" => in_snake(r, c, rows),
                other => fail(&format!("unknown shape: {other}")),
            };
            if land {
                *cell = '#';
            }
        }
    }
    out.line([rows, cols]);
    for row in grid {
        out.line([String::from_iter(row)]);
    }
}
