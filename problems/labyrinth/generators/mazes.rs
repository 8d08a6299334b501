//! Labyrinths: `mazes SHAPE`, where SHAPE is one of
//!
//! - `random`: any size, with S and E anywhere; the other shapes are as large as the bounds allow
//! - `corners`: few walls, so very many shortest ways between opposite corners
//! - `sealed`: the same, with the exit walled in
//! - `snake`: one long corridor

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
    let walls_allowed = out.bounds.max("_walls") > 0;
    let mut grid = vec![vec!['.'; cols]; rows];
    for (r, row) in grid.iter_mut().enumerate() {
        for (c, cell) in row.iter_mut().enumerate() {
            let to_exit = rows - 1 - r + cols - 1 - c;
            let wall = match shape.as_str() {
                "random" => out.rng.index(4) == 3,
                "corners" => (r + c).min(to_exit) > 2 && out.rng.index(8) == 7,
                "sealed" => to_exit == 1 || out.rng.index(20) == 19,
                "snake" => !in_snake(r, c, rows),
                other => fail(&format!("unknown shape: {other}")),
            };
            if wall && walls_allowed {
                *cell = '#';
            }
        }
    }
    let cells = rows * cols;
    let (mut start, mut exit) = (0, cells - 1);
    if shape == "random" {
        start = out.rng.index(cells);
        exit = (start + 1 + out.rng.index(cells - 1)) % cells;
    }
    grid[start / cols][start % cols] = 'S';
    grid[exit / cols][exit % cols] = 'E';
    out.line([rows, cols]);
    for row in grid {
        out.line([String::from_iter(row)]);
    }
}
