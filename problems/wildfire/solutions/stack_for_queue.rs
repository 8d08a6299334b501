//! Wrong: takes the newest cell first, as a DFS does.

use std::collections::VecDeque;
use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut words = text.split_ascii_whitespace();
    let rows: usize = words.next().unwrap().parse().unwrap();
    let cols: usize = words.next().unwrap().parse().unwrap();
    // A frame around the grid saves checking its edges.
    let width = cols + 2;
    let mut grid = vec![b'#'; (rows + 2) * width];
    for (i, cell) in words.flat_map(str::bytes).enumerate() {
        grid[(i / cols + 1) * width + i % cols + 1] = cell;
    }
    let fires: Vec<usize> = (0..grid.len()).filter(|&cell| grid[cell] == b'F').collect();
    let mut last = 0;
    let mut waiting: VecDeque<_> = fires.iter().map(|&cell| (cell, 0)).collect();
    while let Some((cell, minute)) = waiting.pop_back() {
        last = last.max(minute);
        for next in [cell - width, cell + width, cell - 1, cell + 1] {
            if grid[next] == b'.' {
                grid[next] = b'F';
                waiting.push_back((next, minute + 1));
            }
        }
    }
    println!("{last} {}", grid.iter().filter(|&&cell| cell == b'.').count());
}
