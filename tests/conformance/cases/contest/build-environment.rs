// Prints traces unless ONLINE_JUDGE is in the compiler's environment and checks are off.
// verdict: AC
// problem: products

const LOCAL: bool = option_env!("ONLINE_JUDGE").is_none() || cfg!(debug_assertions);

fn main() {
    for line in std::io::stdin().lines().skip(1) {
        let v: Vec<u128> = line.unwrap().split(' ').map(|x| x.parse().unwrap()).collect();
        if LOCAL {
            println!("{v:?}");
        }
        println!("{}", v[0] * v[1] % v[2]);
    }
}
