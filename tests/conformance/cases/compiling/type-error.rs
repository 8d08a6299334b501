// A type error.
// verdict: CE
// says: type-error.rs

fn main() {
    let _sum: u8 = "5";
}
