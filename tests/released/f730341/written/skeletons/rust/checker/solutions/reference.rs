// The right solution, which writes the answers.
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let values = text.split_whitespace().skip(1).map(|word| word.parse::<i64>().unwrap());
    let (largest, position) = values.zip(1..).max().unwrap();
    println!("{largest} {position}");
}
