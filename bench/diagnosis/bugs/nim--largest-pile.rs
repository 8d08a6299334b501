// bug: It always moves in the largest pile, which may have no winning move.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<u64>().unwrap();
    for _ in 0..next() {
        let k = next() as usize;
        let a: Vec<u64> = (0..k).map(|_| next()).collect();
        let s = a.iter().fold(0, |s, x| s ^ x);
        if s == 0 {
            println!("LOSE");
        } else {
            let i = (0..k).max_by_key(|&i| a[i]).unwrap();
            println!("WIN {} {}", i + 1, a[i] ^ s);
        }
    }
}
