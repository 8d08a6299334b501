//! Walks every route, and tallies them by their totals.

use std::collections::BTreeMap;

fn walk(grid: &[&[u8]], row: usize, column: usize, before: u32, tally: &mut BTreeMap<u32, u64>) {
    let Some(&cell) = grid.get(row).and_then(|cells| cells.get(column)) else { return };
    let Some(oranges) = char::from(cell).to_digit(10) else { return };
    if row + 1 == grid.len() && column + 1 == grid[0].len() {
        *tally.entry(before + oranges).or_default() += 1;
    }
    walk(grid, row + 1, column, before + oranges, tally);
    walk(grid, row, column + 1, before + oranges, tally);
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let grid: Vec<&[u8]> = text.split_ascii_whitespace().skip(2).map(str::as_bytes).collect();
    let mut tally = BTreeMap::new();
    walk(&grid, 0, 0, 0, &mut tally);
    match tally.last_key_value() {
        Some((most, ways)) => println!("{most} {}", ways % 1_000_000_007),
        None => println!("-1"),
    }
}
