// bug: When no pile exceeds one stone it takes the parity of k, which counts empty piles too.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<u64>().unwrap();
    for _ in 0..next() {
        let k = next() as usize;
        let a: Vec<u64> = (0..k).map(|_| next()).collect();
        let big: Vec<usize> = (0..k).filter(|&i| a[i] > 1).collect();
        let ones = a.iter().filter(|&&x| x == 1).count() as u64;
        let s = a.iter().fold(0, |s, x| s ^ x);
        let best = match big.len() {
            0 if k % 2 == 1 => None,
            0 => a.iter().position(|&x| x == 1).map(|i| (i, 0)),
            1 => Some((big[0], 1 - ones % 2)),
            _ => (0..k).find(|&i| a[i] ^ s < a[i]).map(|i| (i, a[i] ^ s)),
        };
        match best {
            Some((i, left)) => println!("WIN {} {left}", i + 1),
            None => println!("LOSE"),
        }
    }
}
