use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let numbers: Vec<i64> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    for game in numbers[1..].chunks(2) {
        let (n, k) = (game[0] as i32, game[1] as i32);
        println!("{}", n.checked_rem(k.wrapping_add(1)).unwrap_or(0));
    }
}
