//! Wrong: looks only at kites that are next to each other.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let heights: Vec<u32> =
        text.split_ascii_whitespace().skip(1).map(|word| word.parse().unwrap()).collect();
    println!("{}", heights.chunk_by(|a, b| a < b).map(<[u32]>::len).max().unwrap());
}
