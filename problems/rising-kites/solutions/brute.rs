//! Tries every rising choice of kites.

fn longest(last: u32, heights: &[u32]) -> usize {
    let higher = heights.iter().enumerate().filter(|&(_, &height)| height > last);
    higher.map(|(index, &height)| 1 + longest(height, &heights[index + 1..])).max().unwrap_or(0)
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let heights: Vec<u32> =
        text.split_ascii_whitespace().skip(1).map(|word| word.parse().unwrap()).collect();
    println!("{}", longest(0, &heights));
}
