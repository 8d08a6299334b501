// A mistake that earns half the points: it counts positions from 0. See expected.toml.
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let values = text.split_whitespace().skip(1).map(|word| word.parse::<i64>().unwrap());
    let (largest, position) = values.zip(0..).max().unwrap();
    println!("{largest} {position}");
}
