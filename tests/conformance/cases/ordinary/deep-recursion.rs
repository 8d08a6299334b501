// Recurses deeply in the main thread and in a spawned one.
// verdict: AC

fn descend(depth: u32) -> u8 {
    let frame = [0u8; 200];
    std::hint::black_box(&frame);
    if depth == 0 {
        0
    } else {
        descend(depth - 1) + std::hint::black_box(&frame)[0]
    }
}

fn main() {
    let spawned = std::thread::spawn(|| descend(100_000)).join().unwrap();
    println!("{}", 5 + spawned + descend(100_000));
}
