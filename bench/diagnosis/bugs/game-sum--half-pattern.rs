// bug: It takes a HALF pile's Grundy number to be half its size, trusting the even sizes.
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut word = || words.next().unwrap();
    for _ in 0..word().parse().unwrap() {
        let mut piles = vec![];
        for _ in 0..word().parse().unwrap() {
            let rule = word();
            let a: u64 = word().parse().unwrap();
            let g = match rule {
                "NIM" => a,
                "BACHET" => a % (word().parse::<u64>().unwrap() + 1),
                "POWERS" => a % 3,
                _ => a / 2,
            };
            piles.push((rule, a, g));
        }
        let s = piles.iter().fold(0, |s, pile| s ^ pile.2);
        let Some(i) = piles.iter().position(|pile| pile.2 ^ s < pile.2) else {
            println!("LOSE");
            continue;
        };
        let (rule, a, g) = piles[i];
        let want = g ^ s;
        let mut left = a - (g - want);
        if rule == "HALF" {
            left = 2 * want;
            while left < a - a / 2 {
                left = 2 * left + 1;
            }
        }
        println!("WIN {} {left}", i + 1);
    }
}
