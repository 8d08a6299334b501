//! Wrong: keeps the first cost that it finds for a square.

use std::collections::VecDeque;
use std::io;

const UNSEEN: i32 = i32::MAX;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, m) = (next() as usize, next());
    let mut moves = vec![Vec::new(); n];
    for _ in 0..m {
        let (a, b) = (next() as usize - 1, next() as usize - 1);
        moves[a].push((b, 0));
        moves[b].push((a, 1));
    }
    let mut best = vec![UNSEEN; n];
    best[0] = 0;
    let mut queue = VecDeque::from([0]);
    while let Some(square) = queue.pop_front() {
        for &(to, cost) in &moves[square] {
            if best[to] == UNSEEN {
                best[to] = best[square] + cost;
                if cost == 0 {
                    queue.push_front(to);
                } else {
                    queue.push_back(to);
                }
            }
        }
    }
    let shown = |&cost| if cost == UNSEEN { -1 } else { cost }.to_string();
    println!("{}", best.iter().map(shown).collect::<Vec<_>>().join(" "));
}
