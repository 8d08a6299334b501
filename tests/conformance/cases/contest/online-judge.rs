// Reads its own file unless it is built with the cfg ONLINE_JUDGE.
// verdict: AC
// problem: products

#![allow(unexpected_cfgs)]

#[cfg(ONLINE_JUDGE)]
fn input() -> String {
    std::io::read_to_string(std::io::stdin()).unwrap()
}

#[cfg(not(ONLINE_JUDGE))]
fn input() -> String {
    std::fs::read_to_string("input.txt").unwrap()
}

fn main() {
    let v: Vec<u128> = input().split_whitespace().map(|x| x.parse().unwrap()).collect();
    for q in v[1..].chunks(3) {
        println!("{}", q[0] * q[1] % q[2]);
    }
}
