// A mistake that the tests must catch: it starts from 0. See expected.toml.
fn main() {
    let mut replies = std::io::stdin().lines();
    let (mut low, mut high) = (0_i64, 1_000_000_000);
    while low < high {
        let middle = low + (high - low + 1) / 2;
        println!("? {middle}");
        match replies.next().unwrap().unwrap().as_str() {
            "YES" => low = middle,
            _ => high = middle - 1,
        }
    }
    println!("! {low}");
}
