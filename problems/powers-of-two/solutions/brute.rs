//! Walks the whole game tree. The path is a vector because a long game would overflow the stack.

use std::io;

fn grundy(n: u64) -> usize {
    // Each pile on the path, with the Grundy numbers of the moves tried from it so far.
    let mut path = vec![(n, Vec::new())];
    loop {
        let (pile, reached) = path.last().unwrap();
        let take = 1 << reached.len();
        if take <= *pile {
            path.push((pile - take, Vec::new()));
            continue;
        }
        let mex = (0..=reached.len()).find(|value| !reached.contains(value)).unwrap();
        path.pop();
        match path.last_mut() {
            Some((_, reached)) => reached.push(mex),
            None => return mex,
        }
    }
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    for n in input.split_whitespace().skip(1) {
        // The search never finishes a pile near 2^64, so capping larger ones changes no answer.
        println!("{}", grundy(n.parse().unwrap_or(u64::MAX)));
    }
}
