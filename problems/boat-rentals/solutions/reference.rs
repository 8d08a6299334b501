//! Sorts the requests by their ends, and finds the best income from each prefix.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut requests: Vec<_> = (0..next()).map(|_| (next(), next(), next())).collect();
    requests.sort_by_key(|&(start, end, _)| (end, start));
    let mut best = vec![0_i64];
    for (index, &(start, _, pay)) in requests.iter().enumerate() {
        let before = requests.partition_point(|&(_, end, _)| end < start);
        best.push(best[index].max(best[before] + pay));
    }
    println!("{}", best[requests.len()]);
}
