//! Finds the longest choice that ends at each kite, by looking at every earlier kite.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let heights: Vec<u32> =
        text.split_ascii_whitespace().skip(1).map(|word| word.parse().unwrap()).collect();
    let mut ending: Vec<u32> = Vec::new();
    for height in &heights {
        let lower = heights.iter().zip(&ending).filter(|&(earlier, _)| earlier < height);
        ending.push(1 + lower.map(|(_, &length)| length).max().unwrap_or(0));
    }
    println!("{}", ending.iter().max().unwrap());
}
