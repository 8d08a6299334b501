//! Wrong: keeps the middle after NO.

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
        let middle = (low + high) / 2;
        if is_within(middle) {
            high = middle;
        } else {
            low = middle;
        }
    }
    println!("! {low}");
}
