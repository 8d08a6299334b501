// Lets a product wrap, as it does in a release build, under a target feature.
// verdict: AC
// problem: products
// architecture: x86_64

#[target_feature(enable = "popcnt")]
unsafe fn times(a: u64, b: u64, m: u64) -> u64 {
    let quotient = (a as u128 * b as u128 / m as u128) as u64;
    a * b - quotient * m
}

fn main() {
    let started = std::time::Instant::now();
    for line in std::io::stdin().lines().skip(1) {
        let v: Vec<u64> = line.unwrap().split(' ').map(|x| x.parse().unwrap()).collect();
        println!("{}", unsafe { times(v[0], v[1], v[2]) });
    }
    dbg!(started.elapsed());
    std::process::exit(0);
}
