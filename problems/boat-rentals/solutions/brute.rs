//! Tries every set of requests that share no minute.

fn best(requests: &[(i64, i64, i64)], taken: &mut Vec<(i64, i64)>) -> i64 {
    let Some((&(start, end, pay), others)) = requests.split_first() else { return 0 };
    let mut most = best(others, taken);
    if taken.iter().all(|&(from, to)| to < start || end < from) {
        taken.push((start, end));
        most = most.max(pay + best(others, taken));
        taken.pop();
    }
    most
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let requests: Vec<_> = (0..next()).map(|_| (next(), next(), next())).collect();
    println!("{}", best(&requests, &mut Vec::new()));
}
