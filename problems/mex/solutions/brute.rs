//! Tries 0, 1, 2, ... and scans the whole list for each.

use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut words = input.split_ascii_whitespace().skip(1);
    while let Some(n) = words.next() {
        let list: Vec<&str> = words.by_ref().take(n.parse().unwrap()).collect();
        let mut candidate = 0;
        while list.contains(&candidate.to_string().as_str()) {
            candidate += 1;
        }
        println!("{candidate}");
    }
}
