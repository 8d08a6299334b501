//! Asks about every spot in turn.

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
    println!("! {}", (1..n).find(|&spot| is_within(spot)).unwrap_or(n));
}
