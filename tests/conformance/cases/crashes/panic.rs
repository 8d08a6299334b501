// An index out of bounds.
// verdict: RE
// says: code 101
// quick: yes

fn main() {
    let empty: Vec<u8> = Vec::new();
    println!("{}", empty[std::hint::black_box(1)]);
}
