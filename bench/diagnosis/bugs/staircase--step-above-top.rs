// bug: To raise an odd step it looks at the step above, which the top step does not have.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<u64>().unwrap();
    for _ in 0..next() {
        let n = next() as usize;
        let a: Vec<u64> = (0..n).map(|_| next()).collect();
        let s = a.iter().skip(1).step_by(2).fold(0, |s, x| s ^ x);
        if s == 0 {
            println!("LOSE");
            continue;
        }
        for i in (1..n).step_by(2).rev() {
            let want = a[i] ^ s;
            if want < a[i] {
                println!("WIN {i} {}", a[i] - want);
                break;
            }
            let above = a[i + 1]; // crashes here
            if want - a[i] <= above {
                println!("WIN {} {}", i + 1, want - a[i]);
                break;
            }
        }
    }
}
