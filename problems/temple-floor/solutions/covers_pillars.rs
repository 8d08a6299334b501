//! Wrong: does not check the second cell of a slab for a pillar.

use std::io;

fn count(grid: &[u8], used: &mut [bool], rows: usize, cols: usize) -> u64 {
    let Some(cell) = (0..grid.len()).find(|&i| grid[i] == b'.' && !used[i]) else { return 1 };
    let mut ways = 0;
    for (inside, other) in
        [(cell % cols + 1 < cols, cell + 1), (cell / cols + 1 < rows, cell + cols)]
    {
        if inside && !used[other] {
            (used[cell], used[other]) = (true, true);
            ways += count(grid, used, rows, cols);
            (used[cell], used[other]) = (false, false);
        }
    }
    ways
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut words = text.split_ascii_whitespace();
    let rows: usize = words.next().unwrap().parse().unwrap();
    let cols: usize = words.next().unwrap().parse().unwrap();
    let grid: Vec<u8> = words.flat_map(str::bytes).collect();
    println!("{}", count(&grid, &mut vec![false; rows * cols], rows, cols));
}
