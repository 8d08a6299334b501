//! Wrong: adds the prices in 32 bits.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, capacity) = (next(), next());
    let goods: Vec<(usize, i32)> = (0..n).map(|_| (next(), next() as i32)).collect();
    let mut best = vec![0_i32; capacity + 1];
    for (weight, price) in goods {
        for room in (weight..=capacity).rev() {
            best[room] = best[room].max(best[room - weight].wrapping_add(price));
        }
    }
    println!("{}", best[capacity]);
}
