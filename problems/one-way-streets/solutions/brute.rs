//! Tries every route that repeats no square.

use std::io;

fn drive(
    square: usize,
    wardens: i32,
    moves: &[Vec<(usize, i32)>],
    on_route: &mut [bool],
    best: &mut [i32],
) {
    if best[square] == -1 || wardens < best[square] {
        best[square] = wardens;
    }
    on_route[square] = true;
    for &(to, cost) in &moves[square] {
        if !on_route[to] {
            drive(to, wardens + cost, moves, on_route, best);
        }
    }
    on_route[square] = false;
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, m) = (next() as usize, next());
    let mut moves = vec![Vec::new(); n];
    for _ in 0..m {
        let (a, b) = (next() as usize - 1, next() as usize - 1);
        moves[a].push((b, 0));
        moves[b].push((a, 1));
    }
    let mut best = vec![-1; n];
    drive(0, 0, &moves, &mut vec![false; n], &mut best);
    println!("{}", best.iter().map(i32::to_string).collect::<Vec<_>>().join(" "));
}
