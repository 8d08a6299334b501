//! Wrong: prints the first way that a DFS finds.

use std::io;

fn search(grid: &mut [u8], width: usize, cell: usize, way: &mut String) -> bool {
    if grid[cell] == b'E' {
        return true;
    }
    grid[cell] = b'#';
    for (letter, next) in
        [('U', cell - width), ('D', cell + width), ('L', cell - 1), ('R', cell + 1)]
    {
        way.push(letter);
        if grid[next] != b'#' && search(grid, width, next, way) {
            return true;
        }
        way.pop();
    }
    false
}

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
    let mut way = String::new();
    if search(&mut grid, width, start, &mut way) {
        println!("{}\n{way}", way.len());
    } else {
        println!("-1");
    }
}
