//! Floors: `floors SHAPE`, where SHAPE is one of
//!
//! - `random`: any size, with a few pillars; the other shapes are as large as the bounds allow
//! - `open`: no pillars
//! - `pairs`: pillars side by side, which seldom make paving impossible
//! - `scattered`: a pillar on each colour of a chessboard

use kit::{Generator, fail};

fn main() {
    let mut out = Generator::from_env();
    let shape = out.arg(0);
    let (mut rows, mut cols) = (out.bounds.max("r") as usize, out.bounds.max("c") as usize);
    if shape == "random" {
        rows = out.rng.range(out.bounds.range("r")) as usize;
        cols = out.rng.range(out.bounds.range("c")) as usize;
    }
    let mut grid = vec![vec!['.'; cols]; rows];
    match shape.as_str() {
        "open" => {}
        "random" => {
            for _ in 0..out.rng.index(3) * 2 + rows * cols % 2 {
                grid[out.rng.index(rows)][out.rng.index(cols)] = '#';
            }
        }
        "pairs" => {
            for _ in 0..=rows * cols / 16 {
                let (r, c) = (out.rng.index(rows), out.rng.index(cols));
                grid[r][c] = '#';
                grid[r][if c > 0 { c - 1 } else { 1 % cols }] = '#';
            }
        }
        "scattered" => {
            for colour in 0..2 {
                let cells: Vec<usize> =
                    (0..rows * cols).filter(|i| (i / cols + i % cols) % 2 == colour).collect();
                if !cells.is_empty() {
                    let cell = *out.rng.pick(&cells);
                    grid[cell / cols][cell % cols] = '#';
                }
            }
        }
        other => fail(&format!("unknown shape: {other}")),
    }
    out.line([rows, cols]);
    for row in grid {
        out.line([String::from_iter(row)]);
    }
}
