//! Maps: `forests SHAPE`, where SHAPE is one of
//!
//! - `random`: any size, with up to four fires; the other shapes are as large as the bounds allow
//! - `few`, `many`: scattered rock, with five fires, or one for every 20 cells
//! - `open`: no rock, and two fires
//! - `snake`: one long strip of forest, lit at one end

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
    let mut fires = match shape.as_str() {
        "random" => 1 + out.rng.index(4),
        "few" => 5,
        "many" => 1 + rows * cols / 20,
        "open" => 2,
        "snake" => 1,
        other => fail(&format!("unknown shape: {other}")),
    };
    if out.bounds.max("_many_fires") == 0 {
        fires = 1;
    }
    let mut grid = vec![vec!['.'; cols]; rows];
    for (r, row) in grid.iter_mut().enumerate() {
        for (c, cell) in row.iter_mut().enumerate() {
            let rock = if shape == "snake" {
                !in_snake(r, c, rows)
            } else {
                shape != "open" && out.rng.index(4) == 3
            };
            if rock {
                *cell = '#';
            }
        }
    }
    for _ in 0..fires {
        let cell = if shape == "snake" { 0 } else { out.rng.index(rows * cols) };
        grid[cell / cols][cell % cols] = 'F';
    }
    out.line([rows, cols]);
    for row in grid {
        out.line([String::from_iter(row)]);
    }
}
