//! Wrong: refuses a pair that weighs exactly the capacity.

use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, capacity) = (next() as usize, next());
    let mut people: Vec<(i64, usize)> = (1..=n).map(|number| (next(), number)).collect();
    people.sort_unstable();
    let (mut light, mut heavy) = (0, n);
    let mut boats = Vec::new();
    while light < heavy {
        heavy -= 1;
        if light < heavy && people[light].0 + people[heavy].0 < capacity {
            boats.push((people[heavy].1, people[light].1));
            light += 1;
        } else {
            boats.push((people[heavy].1, 0));
        }
    }
    let lines: Vec<String> = boats.iter().map(|(one, other)| format!("{one} {other}")).collect();
    println!("{}\n{}", lines.len(), lines.join("\n"));
}
