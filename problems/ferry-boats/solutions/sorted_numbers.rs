//! Wrong: prints positions in the sorted order.

use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, capacity) = (next() as usize, next());
    let mut weights: Vec<i64> = (0..n).map(|_| next()).collect();
    weights.sort_unstable();
    let (mut light, mut heavy) = (0, n);
    let mut boats = Vec::new();
    while light < heavy {
        heavy -= 1;
        if light < heavy && weights[light] + weights[heavy] <= capacity {
            boats.push((heavy + 1, light + 1));
            light += 1;
        } else {
            boats.push((heavy + 1, 0));
        }
    }
    let lines: Vec<String> = boats.iter().map(|(one, other)| format!("{one} {other}")).collect();
    println!("{}\n{}", lines.len(), lines.join("\n"));
}
