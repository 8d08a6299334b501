//! Wrong: too slow, since it marks a cell only when it leaves the queue.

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
    let start = grid.iter().position(|&cell| cell == b'S').unwrap();
    let exit = grid.iter().position(|&cell| cell == b'E').unwrap();
    let mut came = vec![None; grid.len()];
    let mut waiting = VecDeque::from([start]);
    while let Some(cell) = waiting.pop_front() {
        grid[cell] = b'#';
        for (letter, next) in
            [('U', cell - width), ('D', cell + width), ('L', cell - 1), ('R', cell + 1)]
        {
            if grid[next] != b'#' {
                came[next] = Some((letter, cell));
                waiting.push_back(next);
            }
        }
    }
    let mut way = Vec::new();
    let mut cell = exit;
    while let Some((letter, before)) = came[cell] {
        way.push(letter);
        cell = before;
    }
    way.reverse();
    if way.is_empty() {
        println!("-1");
    } else {
        println!("{}\n{}", way.len(), String::from_iter(way));
    }
}
