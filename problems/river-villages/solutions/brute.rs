//! Closes each village in turn, and sees what no longer reaches the sea.

use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let n = next() as usize;
    let harvest: Vec<i64> = (0..n).map(|_| next()).collect();
    let mut neighbours = vec![Vec::new(); n];
    for _ in 1..n {
        let (u, v) = (next() as usize - 1, next() as usize - 1);
        neighbours[u].push(v);
        neighbours[v].push(u);
    }
    let mut total = vec![harvest.iter().sum(); n];
    for (closed, weighed) in total.iter_mut().enumerate().skip(1) {
        let mut stack = vec![(0, 0)];
        while let Some((village, from)) = stack.pop() {
            *weighed -= harvest[village];
            let onward =
                neighbours[village].iter().filter(|&&other| other != from && other != closed);
            stack.extend(onward.map(|&other| (other, village)));
        }
    }
    println!("{}", total.iter().map(i64::to_string).collect::<Vec<_>>().join(" "));
}
