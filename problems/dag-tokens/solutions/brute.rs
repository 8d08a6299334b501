//! Searches whole positions, all the tokens at once, and remembers those it has solved.

use std::collections::{HashMap, HashSet};
use std::io;

type Tokens = Vec<usize>;

fn grundy(start: &Tokens, successors: &[Vec<usize>], known: &mut HashMap<Tokens, usize>) -> usize {
    // A vector, because a long game would overflow the stack.
    let mut pending = vec![start.clone()];
    while let Some(tokens) = pending.last().cloned() {
        if known.contains_key(&tokens) {
            pending.pop();
            continue;
        }
        let depth = pending.len();
        let mut reached = HashSet::new();
        for (index, &from) in tokens.iter().enumerate() {
            for &to in &successors[from] {
                let mut after = tokens.clone();
                after[index] = to;
                if let Some(&value) = known.get(&after) {
                    reached.insert(value);
                } else {
                    pending.push(after);
                }
            }
        }
        if pending.len() == depth {
            known.insert(tokens, (0..).find(|value| !reached.contains(value)).unwrap());
        }
    }
    known[start]
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (vertices, edges) = (next(), next());
    let mut successors = vec![Vec::new(); vertices];
    for _ in 0..edges {
        let (from, to) = (next() - 1, next() - 1);
        successors[from].push(to);
    }
    let mut known = HashMap::new();
    for _ in 0..next() {
        let tokens = (0..next()).map(|_| next() - 1).collect();
        println!("{}", grundy(&tokens, &successors, &mut known));
    }
}
