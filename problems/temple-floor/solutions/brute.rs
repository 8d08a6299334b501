//! Tries every subset of the places for a slab.

use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut words = text.split_ascii_whitespace();
    let rows: usize = words.next().unwrap().parse().unwrap();
    let cols: usize = words.next().unwrap().parse().unwrap();
    let free: Vec<bool> = words.flat_map(str::bytes).map(|cell| cell == b'.').collect();
    let floor: u64 = (0..rows * cols).filter(|&i| free[i]).map(|i| 1 << i).sum();
    let across = (0..rows * cols).filter(|i| i % cols + 1 < cols).map(|i| 3 << i);
    let down = (cols..rows * cols).map(|i| 1 << i | 1 << (i - cols));
    let slabs: Vec<u64> = across.chain(down).filter(|slab| slab & floor == *slab).collect();
    let paves = |subset: &u128| {
        let mut chosen = (0..slabs.len()).filter(|i| subset >> i & 1 == 1).map(|i| slabs[i]);
        chosen.try_fold(0, |covered, slab| (covered & slab == 0).then_some(covered | slab))
            == Some(floor)
    };
    println!("{}", (0..1 << slabs.len()).filter(paves).count());
}
