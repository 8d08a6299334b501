//! Wrong: never takes the remainder.

const NO_ROUTE: (i64, i64) = (-1, 0);

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let grid: Vec<&[u8]> = text.split_ascii_whitespace().skip(2).map(str::as_bytes).collect();
    // The most oranges and the routes that collect them, for each cell of the latest row.
    let mut best = vec![NO_ROUTE; grid[0].len()];
    best[0] = (0, 1);
    for row in grid {
        let mut left = NO_ROUTE;
        for (above, &cell) in best.iter_mut().zip(row) {
            let most = left.0.max(above.0);
            let ways: i64 = [left, *above]
                .iter()
                .filter(|from| from.0 == most)
                .map(|from| from.1)
                .fold(0, i64::wrapping_add);
            left = if cell == b'#' || most < 0 {
                NO_ROUTE
            } else {
                (most + i64::from(cell - b'0'), ways)
            };
            *above = left;
        }
    }
    match best[best.len() - 1] {
        (-1, _) => println!("-1"),
        (most, ways) => println!("{most} {ways}"),
    }
}
