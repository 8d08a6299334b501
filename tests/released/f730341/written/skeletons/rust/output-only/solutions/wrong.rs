// A mistake that the tests must catch: it starts from 0. See expected.toml.
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let values = text.split_whitespace().skip(1).map(|word| word.parse::<i64>().unwrap());
    println!("{}", values.fold(0, i64::max));
}
