// Recurses for a gigabyte.
// verdict: MLE

fn descend(depth: u32) -> u8 {
    let frame = std::hint::black_box([0u8; 1024]);
    if depth == 0 {
        5
    } else {
        descend(depth - 1) + std::hint::black_box(&frame)[0]
    }
}

fn main() {
    println!("{}", descend(1 << 20));
}
