//! Wrong: queues a step when it first meets it, as BFS does.

use std::collections::VecDeque;
use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, m) = (next() as usize, next());
    let mut later = vec![Vec::new(); n + 1];
    let mut waiting = vec![0; n + 1];
    for _ in 0..m {
        let (a, b) = (next() as usize, next() as usize);
        later[a].push(b);
        waiting[b] += 1;
    }
    let mut ready: VecDeque<usize> = (1..=n).filter(|&step| waiting[step] == 0).collect();
    let mut order = Vec::new();
    while let Some(step) = ready.pop_front() {
        order.push(step.to_string());
        for &to in &later[step] {
            if waiting[to] > 0 {
                waiting[to] = 0;
                ready.push_back(to);
            }
        }
    }
    if order.len() < n {
        println!("NO");
    } else {
        println!("YES\n{}", order.join(" "));
    }
}
