// bug: It compares with <=, so in a lost position it lists moves that take no stone.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<u64>().unwrap();
    for _ in 0..next() {
        let k = next() as usize;
        let a: Vec<u64> = (0..k).map(|_| next()).collect();
        let s = a.iter().fold(0, |s, x| s ^ x);
        let moves: Vec<usize> = (0..k).filter(|&i| a[i] ^ s <= a[i]).collect();
        println!("{s} {}", moves.len());
        for i in moves {
            println!("{} {}", i + 1, a[i] ^ s);
        }
    }
}
