// bug: It looks for the smallest missing positive number, and never answers 0.
use std::collections::HashSet;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<u64>().unwrap();
    for _ in 0..next() {
        let n = next();
        let taken: HashSet<u64> = (0..n).map(|_| next()).collect();
        println!("{}", (1..).find(|x| !taken.contains(x)).unwrap());
    }
}
