//! Tries every order of the steps.

use std::io;

/// Whether the steps from `fixed` on can be given places that obey the rules.
fn arrange(place: &mut [usize], fixed: usize, rules: &[(usize, usize)]) -> bool {
    if fixed == place.len() {
        return rules.iter().all(|&(a, b)| place[a] < place[b]);
    }
    for other in fixed..place.len() {
        place.swap(fixed, other);
        if arrange(place, fixed + 1, rules) {
            return true;
        }
        place.swap(fixed, other);
    }
    false
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, m) = (next() as usize, next());
    let rules: Vec<_> = (0..m).map(|_| (next() as usize - 1, next() as usize - 1)).collect();
    let mut place: Vec<usize> = (0..n).collect();
    if arrange(&mut place, 0, &rules) {
        let mut order = vec![String::new(); n];
        for (step, &index) in place.iter().enumerate() {
            order[index] = (step + 1).to_string();
        }
        println!("YES\n{}", order.join(" "));
    } else {
        println!("NO");
    }
}
