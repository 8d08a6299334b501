//! One table answers every staircase of at most four steps. Step 0 plays no part.

use std::io::{self, BufWriter, Write};

const MOST: usize = 30;

/// Indexed by the coins on steps 3, 2 and 1.
type Table = Vec<Vec<Vec<bool>>>;

fn winning_move(loses: &Table, [first, second, third]: [usize; 3]) -> Option<(usize, usize)> {
    let from_first = (1..=first).find(|count| loses[third][second][first - count]);
    let from_second = (1..=second).find(|count| loses[third][second - count][first + count]);
    let from_third = (1..=third).find(|count| loses[third - count][second + count][first]);
    Some(1).zip(from_first).or(Some(2).zip(from_second)).or(Some(3).zip(from_third))
}

fn tabulate() -> Table {
    // A step can collect the coins of all the steps above it.
    let mut loses = vec![vec![vec![false; 3 * MOST + 1]; 2 * MOST + 1]; MOST + 1];
    for third in 0..=MOST {
        for second in 0..=2 * MOST - third {
            for first in 0..=3 * MOST - third - second {
                loses[third][second][first] =
                    winning_move(&loses, [first, second, third]).is_none();
            }
        }
    }
    loses
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    let loses = tabulate();
    for _ in 0..next() {
        let n = next();
        let coins: Vec<usize> = (0..n).map(|_| next()).collect();
        // Whatever does not fit in the table is cut off.
        let position = [1, 2, 3].map(|step| coins.get(step).map_or(0, |&count| count.min(MOST)));
        match winning_move(&loses, position) {
            Some((step, count)) => writeln!(out, "WIN {step} {count}").unwrap(),
            None => writeln!(out, "LOSE").unwrap(),
        }
    }
}
