// Prints a gigabyte.
// verdict: OLE

fn main() {
    for _ in 0..1_000_000 {
        println!("{:1000}", 5);
    }
}
