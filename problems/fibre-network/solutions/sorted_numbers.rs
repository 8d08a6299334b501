//! Wrong: numbers the cables after sorting them.

use std::io;

fn root(parent: &mut [usize], mut village: usize) -> usize {
    while parent[village] != village {
        parent[village] = parent[parent[village]];
        village = parent[village];
    }
    village
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, m) = (next() as usize, next());
    let mut cables = Vec::new();
    for number in 1..=m {
        let (a, b, cost) = (next() as usize - 1, next() as usize - 1, next());
        cables.push((cost, number, a, b));
    }
    cables.sort_unstable();
    let mut parent: Vec<usize> = (0..n).collect();
    let mut total = 0;
    let mut chosen = Vec::new();
    for (number, (cost, _, a, b)) in (1..).zip(cables) {
        let (first, second) = (root(&mut parent, a), root(&mut parent, b));
        if first != second {
            parent[first] = second;
            total += cost;
            chosen.push(number.to_string());
        }
    }
    if chosen.len() < n - 1 {
        println!("-1");
    } else {
        println!("{total}\n{}", chosen.join(" "));
    }
}
