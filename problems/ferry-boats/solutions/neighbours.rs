//! Wrong: pairs neighbours in the sorted order.

use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, capacity) = (next() as usize, next());
    let mut people: Vec<(i64, usize)> = (1..=n).map(|number| (next(), number)).collect();
    people.sort_unstable();
    let mut boats = Vec::new();
    let mut light = 0;
    while light < n {
        if light + 1 < n && people[light].0 + people[light + 1].0 <= capacity {
            boats.push((people[light].1, people[light + 1].1));
            light += 2;
        } else {
            boats.push((people[light].1, 0));
            light += 1;
        }
    }
    let lines: Vec<String> = boats.iter().map(|(one, other)| format!("{one} {other}")).collect();
    println!("{}\n{}", lines.len(), lines.join("\n"));
}
