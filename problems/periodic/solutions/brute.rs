//! Walks the whole game tree. The path is a vector because a long game would overflow the stack.

use std::io;

fn grundy(pile: u64, takes: &[u64]) -> u64 {
    // Each pile on the path, with the Grundy numbers of the moves tried from it so far.
    let mut path = vec![(pile, Vec::new())];
    loop {
        let (pile, reached) = path.last().unwrap();
        if let Some(left) = takes.get(reached.len()).and_then(|&take| pile.checked_sub(take)) {
            path.push((left, Vec::new()));
            continue;
        }
        let mex = (0..).find(|value| !reached.contains(value)).unwrap();
        path.pop();
        match path.last_mut() {
            Some((_, reached)) => reached.push(mex),
            None => return mex,
        }
    }
}

fn main() {
    for line in io::read_to_string(io::stdin()).unwrap().lines().skip(1) {
        let numbers: Vec<u64> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
        println!("{}", grundy(numbers[0], &numbers[2..]));
    }
}
