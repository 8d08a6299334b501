//! Wrong: sorts by the starts, and searches the ends as if they were sorted.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut requests: Vec<_> = (0..next()).map(|_| (next(), next(), next())).collect();
    requests.sort_unstable();
    let mut best = vec![0_i64];
    for (index, &(start, _, pay)) in requests.iter().enumerate() {
        let (mut before, mut after) = (0, index);
        while before < after {
            let middle = (before + after) / 2;
            if requests[middle].1 < start {
                before = middle + 1;
            } else {
                after = middle;
            }
        }
        best.push(best[index].max(best[before] + pay));
    }
    println!("{}", best[requests.len()]);
}
