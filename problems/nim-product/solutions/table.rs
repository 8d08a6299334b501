//! Fills a table, using mex only for two powers of two and the distributive law for the rest.

use std::collections::HashSet;
use std::sync::OnceLock;

const SIZE: usize = 1024;

static PRODUCTS: OnceLock<Vec<Vec<u64>>> = OnceLock::new();

pub fn nim_product(a: u64, b: u64) -> u64 {
    PRODUCTS.get_or_init(fill)[a as usize][b as usize]
}

fn fill() -> Vec<Vec<u64>> {
    let mut table = vec![vec![0; SIZE]; SIZE];
    for a in 1..SIZE {
        for b in 1..SIZE {
            let (a_bit, b_bit) = (1 << a.trailing_zeros(), 1 << b.trailing_zeros());
            table[a][b] = if a != a_bit {
                table[a_bit][b] ^ table[a ^ a_bit][b]
            } else if b != b_bit {
                table[a][b_bit] ^ table[a][b ^ b_bit]
            } else {
                let moves = (0..a).flat_map(|x| (0..b).map(move |y| (x, y)));
                let options: HashSet<u64> =
                    moves.map(|(x, y)| table[x][b] ^ table[a][y] ^ table[x][y]).collect();
                (0..u64::MAX).find(|value| !options.contains(value)).unwrap()
            };
        }
    }
    table
}
