//! Walks the whole game tree. The path is a vector because a long game would overflow the stack.

use std::io;

fn grundy(n: u64, k: u64) -> u64 {
    // Each pile on the path, with the Grundy numbers of the moves tried from it so far.
    let mut path = vec![(n, Vec::new())];
    loop {
        let (pile, reached) = path.last().unwrap();
        let take = reached.len() as u64 + 1;
        if take <= k && take <= *pile {
            path.push((pile - take, Vec::new()));
            continue;
        }
        let mex = (0..take).find(|value| !reached.contains(value)).unwrap();
        path.pop();
        match path.last_mut() {
            Some((_, reached)) => reached.push(mex),
            None => return mex,
        }
    }
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let numbers: Vec<u64> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    for game in numbers[1..].chunks(2) {
        println!("{}", grundy(game[0], game[1]));
    }
}
