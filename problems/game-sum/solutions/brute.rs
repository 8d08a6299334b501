//! Searches the game tree of each case afresh, all the piles at once.

use std::collections::HashMap;
use std::io;

/// A pile's index and the stones to take from it.
type Move = (usize, u64);

struct Rule<'a> {
    name: &'a str,
    /// Matters to `BACHET` alone.
    limit: u64,
}

/// The first legal move that comes after this one.
fn next_move(rules: &[Rule], piles: &[u64], (first, taken): Move) -> Option<Move> {
    (first..piles.len()).find_map(|index| {
        let least = if index == first { taken + 1 } else { 1 };
        let (take, most) = match rules[index].name {
            "BACHET" => (least, piles[index].min(rules[index].limit)),
            "POWERS" => (least.next_power_of_two(), piles[index]),
            "HALF" => (least, piles[index] / 2),
            _ => (least, piles[index]),
        };
        (take <= most).then_some((index, take))
    })
}

fn winning_move(rules: &[Rule], start: &[u64]) -> Option<Move> {
    let mut known: HashMap<Vec<u64>, Option<Move>> = HashMap::new();
    // Each position with its last failed move. A long game would overflow the call stack.
    let mut path = vec![(start.to_vec(), (0, 0))];
    while let Some((piles, failed)) = path.pop() {
        let Some((index, take)) = next_move(rules, &piles, failed) else {
            known.insert(piles, None);
            continue;
        };
        let mut after = piles.clone();
        after[index] -= take;
        match known.get(&after) {
            None => path.extend([(piles, failed), (after, (0, 0))]),
            Some(Some(_)) => path.push((piles, (index, take))),
            Some(None) => {
                known.insert(piles, Some((index, take)));
            }
        }
    }
    known[start]
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut lines = text.lines().skip(1);
    while let Some(count) = lines.next() {
        let (mut rules, mut piles) = (Vec::new(), Vec::new());
        for line in lines.by_ref().take(count.parse().unwrap()) {
            let words: Vec<&str> = line.split_whitespace().collect();
            let limit = words.get(2).map_or(0, |word| word.parse().unwrap());
            rules.push(Rule { name: words[0], limit });
            piles.push(words[1].parse().unwrap());
        }
        match winning_move(&rules, &piles) {
            Some((index, take)) => println!("WIN {} {}", index + 1, piles[index] - take),
            None => println!("LOSE"),
        }
    }
}
