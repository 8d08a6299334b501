// bug: Its table is right, but it adds the Grundy numbers of the rows instead of XORing them.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<u64>().unwrap();
    let mut g = [0usize; 96];
    for n in 1..96 {
        let mut seen = [false; 64];
        for pins in 1..=n.min(2) {
            for left in 0..=n - pins {
                seen[g[left] ^ g[n - pins - left]] = true;
            }
        }
        g[n] = seen.iter().position(|&s| !s).unwrap();
    }
    for _ in 0..next() {
        let mut total = 0;
        for _ in 0..next() {
            let row = next() as usize;
            total += g[if row < 96 { row } else { 84 + row % 12 }];
        }
        println!("{total}");
    }
}
