//! Wrong: takes the goods with the best price for their weight first.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, capacity) = (next(), next());
    let mut goods: Vec<(usize, i64)> = (0..n).map(|_| (next(), next() as i64)).collect();
    goods.sort_by(|a, b| (b.1 * a.0 as i64).cmp(&(a.1 * b.0 as i64)));
    let (mut room, mut total) = (capacity, 0);
    for (weight, price) in goods {
        if weight <= room {
            room -= weight;
            total += price;
        }
    }
    println!("{total}");
}
