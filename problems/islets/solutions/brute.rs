//! Spreads the smallest label over each islet, until nothing changes.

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
    let land: Vec<usize> = (0..grid.len()).filter(|&cell| grid[cell] == b'#').collect();
    let mut label: Vec<usize> = (0..grid.len()).collect();
    let mut changed = true;
    while changed {
        changed = false;
        for &cell in &land {
            for next in [cell - width, cell + width, cell - 1, cell + 1] {
                if grid[next] == b'#' && label[next] < label[cell] {
                    label[cell] = label[next];
                    changed = true;
                }
            }
        }
    }
    let mut areas = vec![0; grid.len()];
    for cell in land {
        areas[label[cell]] += 1;
    }
    println!("{} {}", areas.iter().filter(|&&area| area > 0).count(), areas.iter().max().unwrap());
}
