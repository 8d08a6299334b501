// Fills 512 MiB.
// verdict: MLE

fn main() {
    std::hint::black_box(vec![1u8; 512 << 20]);
}
