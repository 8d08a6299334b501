//! Wrong: keeps the lengths in 32 bits.

use std::io;

fn main() {
    let mut table = vec![0];
    for n in 1..83 {
        let splits = (1..=n.min(2)).flat_map(|hit| (0..=n - hit).map(move |i| (i, n - hit - i)));
        let reached: Vec<usize> = splits.map(|(left, right)| table[left] ^ table[right]).collect();
        table.push((0..=reached.len()).find(|value| !reached.contains(value)).unwrap());
    }
    let grundy = |row: u32| table[if row < 71 { row } else { 71 + (row - 71) % 12 } as usize];
    for line in io::read_to_string(io::stdin()).unwrap().lines().skip(1) {
        let rows = line.split(' ').skip(1).map(|word| word.parse::<u64>().unwrap() as u32);
        println!("{}", rows.fold(0, |sum, row| sum ^ grundy(row)));
    }
}
