// Opens its pipes by name.
// verdict: AC
// problem: dialogue

use std::io::{BufRead, BufReader};

fn main() {
    let mut lines = BufReader::new(std::fs::File::open("/dev/stdin").unwrap()).lines();
    let line = lines.next().unwrap().unwrap();
    let sum: u32 = line.split(' ').map(|word| word.parse::<u32>().unwrap()).sum();
    std::fs::write("/dev/stdout", format!("{sum}\n")).unwrap();
}
