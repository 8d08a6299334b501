use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    for word in input.split_whitespace().skip(1) {
        let append = |n: u32, digit: u8| n.wrapping_mul(10).wrapping_add(u32::from(digit - b'0'));
        println!("{}", word.bytes().fold(0, append) % 3);
    }
}
