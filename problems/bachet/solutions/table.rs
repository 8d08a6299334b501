//! Works out every pile from 0 up to n.

use std::io;

fn grundy(n: usize, k: usize) -> usize {
    let mut table = vec![0];
    for pile in 1..=n {
        let moves = k.min(pile);
        let mut reached = vec![false; moves + 1];
        for &value in &table[pile - moves..] {
            if value <= moves {
                reached[value] = true;
            }
        }
        table.push(reached.iter().position(|&marked| !marked).unwrap());
    }
    table[n]
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    for game in numbers[1..].chunks(2) {
        println!("{}", grundy(game[0], game[1]));
    }
}
