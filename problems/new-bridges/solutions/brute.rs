//! Finds all the groups again after each bridge, and counts their pairs.

use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, m) = (next() as usize, next());
    let people: Vec<i64> = (0..n).map(|_| next()).collect();
    let mut neighbours = vec![Vec::new(); n];
    for _ in 0..m {
        let (a, b) = (next() as usize - 1, next() as usize - 1);
        neighbours[a].push(b);
        neighbours[b].push(a);
        let mut seen = vec![false; n];
        let mut stack = Vec::new();
        let mut pairs = 0;
        for start in 0..n {
            let mut met = 0;
            stack.push(start);
            while let Some(islet) = stack.pop() {
                if !seen[islet] {
                    seen[islet] = true;
                    pairs += met * people[islet];
                    met += people[islet];
                    stack.extend(&neighbours[islet]);
                }
            }
        }
        println!("{pairs}");
    }
}
