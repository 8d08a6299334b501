// Reads all of /dev/stdin at once.
// verdict: AC
// problem: large

fn main() {
    let text = std::fs::read_to_string("/dev/stdin").unwrap();
    println!("{}", text.split_whitespace().map(|word| word.parse::<u64>().unwrap()).sum::<u64>());
}
