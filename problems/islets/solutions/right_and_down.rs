//! Wrong: spreads only to the right and down.

use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut words = text.split_ascii_whitespace();
    let rows: usize = words.next().unwrap().parse().unwrap();
    let cols: usize = words.next().unwrap().parse().unwrap();
    // A frame around the grid saves checking its edges.
    let width = cols + 2;
    let mut grid = vec![b'.'; (rows + 2) * width];
    for (i, cell) in words.flat_map(str::bytes).enumerate() {
        grid[(i / cols + 1) * width + i % cols + 1] = cell;
    }
    let (mut islets, mut largest) = (0, 0);
    for start in 0..grid.len() {
        if grid[start] != b'#' {
            continue;
        }
        grid[start] = b'.';
        let mut stack = vec![start];
        let mut area = 0;
        while let Some(cell) = stack.pop() {
            area += 1;
            for next in [cell + width, cell + 1] {
                if grid[next] == b'#' {
                    grid[next] = b'.';
                    stack.push(next);
                }
            }
        }
        islets += 1;
        largest = largest.max(area);
    }
    println!("{islets} {largest}");
}
