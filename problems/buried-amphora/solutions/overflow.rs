//! Wrong: adds the two ends in 32 bits.

use std::{io, process};

fn read() -> String {
    let mut line = String::new();
    // The judge hangs up after a mistake.
    if io::stdin().read_line(&mut line).unwrap_or(0) == 0 {
        process::exit(0);
    }
    line.trim().to_owned()
}

fn is_within(metres: i64) -> bool {
    println!("? {metres}");
    read() == "YES"
}

fn main() {
    let n: i64 = read().parse().unwrap();
    let (mut low, mut high) = (1, n);
    while low < high {
        let middle = i64::from((low + high) as i32) / 2;
        if is_within(middle) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    println!("! {low}");
}
