// bug: It leaves a debug line with the nim-sum in its output.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<u64>().unwrap();
    for _ in 0..next() {
        let k = next() as usize;
        let a: Vec<u64> = (0..k).map(|_| next()).collect();
        let s = a.iter().fold(0, |s, x| s ^ x);
        println!("xor = {s}");
        match (0..k).find(|&i| a[i] ^ s < a[i]) {
            Some(i) => println!("WIN {} {}", i + 1, a[i] ^ s),
            None => println!("LOSE"),
        }
    }
}
