//! Follows the definition: the mex over every move, remembering the products seen.

use std::collections::{HashMap, HashSet};
use std::sync::{Mutex, OnceLock};

type Known = HashMap<(u64, u64), u64>;

static KNOWN: OnceLock<Mutex<Known>> = OnceLock::new();

pub fn nim_product(a: u64, b: u64) -> u64 {
    grundy(a, b, &mut KNOWN.get_or_init(Mutex::default).lock().unwrap())
}

fn grundy(a: u64, b: u64, known: &mut Known) -> u64 {
    if let Some(&value) = known.get(&(a, b)) {
        return value;
    }
    let mut options = HashSet::new();
    for x in 0..a {
        for y in 0..b {
            options.insert(grundy(x, b, known) ^ grundy(a, y, known) ^ grundy(x, y, known));
        }
    }
    let mex = (0..u64::MAX).find(|value| !options.contains(value)).unwrap();
    known.insert((a, b), mex);
    mex
}
