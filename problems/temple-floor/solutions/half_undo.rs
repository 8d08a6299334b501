//! Wrong: frees only the first cell of a slab.

use std::io;

fn count(free: &mut [bool], rows: usize, cols: usize) -> u64 {
    let Some(cell) = free.iter().position(|&free| free) else { return 1 };
    let mut ways = 0;
    for (inside, other) in
        [(cell % cols + 1 < cols, cell + 1), (cell / cols + 1 < rows, cell + cols)]
    {
        if inside && free[other] {
            (free[cell], free[other]) = (false, false);
            ways += count(free, rows, cols);
            free[cell] = true;
        }
    }
    ways
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut words = text.split_ascii_whitespace();
    let rows: usize = words.next().unwrap().parse().unwrap();
    let cols: usize = words.next().unwrap().parse().unwrap();
    let mut free: Vec<bool> = words.flat_map(str::bytes).map(|cell| cell == b'.').collect();
    println!("{}", count(&mut free, rows, cols));
}
