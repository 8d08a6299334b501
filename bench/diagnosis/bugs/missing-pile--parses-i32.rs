// bug: It parses the numbers as 32-bit integers, which fails on large piles.
fn numbers() -> Vec<i32> {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    line.split_whitespace().map(|word| word.parse().unwrap()).collect() // crashes here
}

fn main() {
    for _ in 0..numbers()[0] {
        let s = numbers()[1];
        println!("{}", numbers().iter().fold(s, |s, x| s ^ x));
    }
}
