// bug: It adds up the digits in a u8, which wraps once their sum passes 255.
use std::io::BufRead;

fn main() {
    for line in std::io::stdin().lock().lines().skip(1) {
        let mut sum = 0;
        for digit in line.unwrap().trim().bytes() {
            sum += digit - b'0';
        }
        println!("{}", sum % 3);
    }
}
