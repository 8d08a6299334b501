//! Wrong: takes the first kite, and then every kite that is higher than the last taken.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let heights: Vec<u32> =
        text.split_ascii_whitespace().skip(1).map(|word| word.parse().unwrap()).collect();
    let (mut last, mut count) = (0, 0);
    for height in heights {
        if height > last {
            last = height;
            count += 1;
        }
    }
    println!("{count}");
}
