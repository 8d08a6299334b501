//! Wrong: lets a kite follow one of the same height.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let heights: Vec<u32> =
        text.split_ascii_whitespace().skip(1).map(|word| word.parse().unwrap()).collect();
    let mut lowest = Vec::new();
    for height in heights {
        let place = lowest.partition_point(|&end| end <= height);
        if place == lowest.len() {
            lowest.push(height);
        } else {
            lowest[place] = height;
        }
    }
    println!("{}", lowest.len());
}
