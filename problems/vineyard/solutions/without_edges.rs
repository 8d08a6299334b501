//! Wrong: removes the plot's first row and column.

use std::io::{self, BufWriter, Write};

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    let (n, m, q) = (next() as usize, next() as usize, next());
    let mut sum = vec![vec![0_i64; m + 1]; n + 1];
    for row in 1..=n {
        for column in 1..=m {
            let before = sum[row - 1][column] + sum[row][column - 1] - sum[row - 1][column - 1];
            sum[row][column] = before + next();
        }
    }
    for _ in 0..q {
        let [top, left, bottom, right] = [(); 4].map(|()| next() as usize);
        let outside = sum[top][right] + sum[bottom][left] - sum[top][left];
        writeln!(out, "{}", sum[bottom][right] - outside).unwrap();
    }
}
