//! Tries every set of goods that fits.

fn best(room: usize, goods: &[(usize, i64)]) -> i64 {
    let Some((&(weight, price), others)) = goods.split_first() else { return 0 };
    let taken = room.checked_sub(weight).map_or(0, |left| price + best(left, others));
    taken.max(best(room, others))
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, capacity) = (next(), next());
    let goods: Vec<(usize, i64)> = (0..n).map(|_| (next(), next() as i64)).collect();
    println!("{}", best(capacity, &goods));
}
