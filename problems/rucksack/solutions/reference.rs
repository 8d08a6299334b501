//! Keeps the best price for every capacity, and brings in one good at a time.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, capacity) = (next(), next());
    let goods: Vec<(usize, i64)> = (0..n).map(|_| (next(), next() as i64)).collect();
    let mut best = vec![0_i64; capacity + 1];
    for (weight, price) in goods {
        for room in (weight..=capacity).rev() {
            best[room] = best[room].max(best[room - weight] + price);
        }
    }
    println!("{}", best[capacity]);
}
