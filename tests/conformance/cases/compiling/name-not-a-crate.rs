// A file name that is no crate name.
// verdict: AC
// name: 1 a.b.rs

fn main() {
    println!("5");
}
