// bug: It takes n modulo k instead of k + 1.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<u64>().unwrap();
    for _ in 0..next() {
        let (n, k) = (next(), next());
        println!("{}", n % k);
    }
}
