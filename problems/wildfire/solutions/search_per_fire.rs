//! Wrong: too slow, since it runs a whole BFS from each fire.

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
    let mut soonest = vec![u32::MAX; grid.len()];
    for fire in (0..grid.len()).filter(|&cell| grid[cell] == b'F') {
        let mut seen = vec![false; grid.len()];
        let mut waiting = VecDeque::from([(fire, 0)]);
        while let Some((cell, minute)) = waiting.pop_front() {
            soonest[cell] = soonest[cell].min(minute);
            for next in [cell - width, cell + width, cell - 1, cell + 1] {
                if grid[next] == b'.' && !seen[next] {
                    seen[next] = true;
                    waiting.push_back((next, minute + 1));
                }
            }
        }
    }
    let last = soonest.iter().filter(|&&minute| minute < u32::MAX).max().unwrap_or(&0);
    let saved = (0..grid.len()).filter(|&cell| grid[cell] == b'.' && soonest[cell] == u32::MAX);
    println!("{last} {}", saved.count());
}
