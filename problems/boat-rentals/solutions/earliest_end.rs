//! Wrong: always accepts the request that ends first.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut requests: Vec<_> = (0..next()).map(|_| (next(), next(), next())).collect();
    requests.sort_by_key(|&(start, end, _)| (end, start));
    let (mut busy_until, mut total) = (0, 0);
    for (start, end, pay) in requests {
        if start > busy_until {
            busy_until = end;
            total += pay;
        }
    }
    println!("{total}");
}
