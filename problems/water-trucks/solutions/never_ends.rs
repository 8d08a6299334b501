//! Wrong: keeps a size that was too small, and so never ends.

use std::io;

fn trucks_needed(needs: &[i64], tank: i64) -> i64 {
    let (mut trucks, mut load) = (1, 0);
    for &need in needs {
        if load + need > tank {
            trucks += 1;
            load = 0;
        }
        load += need;
    }
    trucks
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, trucks) = (next(), next());
    let needs: Vec<i64> = (0..n).map(|_| next()).collect();
    let mut low = *needs.iter().max().unwrap();
    let mut high: i64 = needs.iter().sum();
    while low < high {
        let middle = (low + high) / 2;
        if trucks_needed(&needs, middle) <= trucks {
            high = middle;
        } else {
            low = middle;
        }
    }
    println!("{low}");
}
