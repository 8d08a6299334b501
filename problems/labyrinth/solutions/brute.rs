//! Scans the whole grid once for each distance from the exit.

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
    let steps =
        |cell: usize| [('U', cell - width), ('D', cell + width), ('L', cell - 1), ('R', cell + 1)];
    let mut distance = vec![None; grid.len()];
    distance[exit] = Some(0);
    let mut length = 0;
    while distance[start].is_none() {
        let layer: Vec<usize> =
            (0..grid.len()).filter(|&cell| distance[cell] == Some(length)).collect();
        if layer.is_empty() {
            println!("-1");
            return;
        }
        length += 1;
        for (_, next) in layer.into_iter().flat_map(steps) {
            if grid[next] != b'#' {
                distance[next].get_or_insert(length);
            }
        }
    }
    let mut way = String::new();
    let mut cell = start;
    for left in (0..length).rev() {
        let (letter, next) =
            steps(cell).into_iter().find(|step| distance[step.1] == Some(left)).unwrap();
        way.push(letter);
        cell = next;
    }
    println!("{length}\n{way}");
}
