//! Wrong: takes the routes of only one neighbour when the two tie.

const MODULUS: i64 = 1_000_000_007;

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
            let ways = if left.0 > above.0 { left.1 } else { above.1 };
            left = if cell == b'#' || most < 0 {
                NO_ROUTE
            } else {
                (most + i64::from(cell - b'0'), ways % MODULUS)
            };
            *above = left;
        }
    }
    match best[best.len() - 1] {
        (-1, _) => println!("-1"),
        (most, ways) => println!("{most} {ways}"),
    }
}
