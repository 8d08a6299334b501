// bug: It divides by the pebbles in the full rounds, which is zero when n is at most k.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<u64>().unwrap();
    for _ in 0..next() {
        let (n, k) = (next(), next());
        let in_rounds = n / (k + 1) * (k + 1);
        let left = n % in_rounds; // crashes here
        println!("{left}");
    }
}
