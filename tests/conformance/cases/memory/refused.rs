// An allocation that fails outright.
// verdict: MLE

fn main() {
    std::hint::black_box(vec![1u8; 1 << 60]);
}
