// bug: It looks only for moves that turn one coin, and says LOSE when none of them wins.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<u64>().unwrap();
    for _ in 0..next() {
        let k = next();
        let heads: Vec<u64> = (0..k).map(|_| next()).collect();
        let value = |p: u64| 1u64 << p.trailing_zeros();
        let s = heads.iter().fold(0, |s, &p| s ^ value(p));
        match heads.iter().find(|&&p| value(p) == s) {
            Some(p) => println!("WIN {p} {p}"),
            None => println!("LOSE"),
        }
    }
}
