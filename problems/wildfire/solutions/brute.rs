//! Scans the whole map once a minute.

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
    let mut last = 0;
    loop {
        let near_fire = |cell: usize| {
            [cell - width, cell + width, cell - 1, cell + 1].iter().any(|&next| grid[next] == b'F')
        };
        let lit: Vec<usize> =
            (0..grid.len()).filter(|&cell| grid[cell] == b'.' && near_fire(cell)).collect();
        if lit.is_empty() {
            break;
        }
        for cell in lit {
            grid[cell] = b'F';
        }
        last += 1;
    }
    println!("{last} {}", grid.iter().filter(|&&cell| cell == b'.').count());
}
