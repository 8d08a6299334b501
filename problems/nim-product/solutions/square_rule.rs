//! Wrong: takes the square of a Fermat power F to be F + 1.

use std::sync::OnceLock;

static BYTE_PRODUCTS: OnceLock<Vec<u64>> = OnceLock::new();

pub fn nim_product(a: u64, b: u64) -> u64 {
    let table = BYTE_PRODUCTS.get_or_init(|| {
        (0..1 << 16).map(|pair| multiply(pair >> 8, pair & 255, 8, None)).collect()
    });
    multiply(a, b, 64, Some(table))
}

/// The product of two numbers of `bits` bits, a power of two.
fn multiply(a: u64, b: u64, bits: u32, table: Option<&[u64]>) -> u64 {
    if a <= 1 || b <= 1 {
        return a * b;
    }
    if let (8, Some(table)) = (bits, table) {
        return table[(a << 8 | b) as usize];
    }
    let half = bits / 2;
    let fermat = 1 << half;
    let (a_high, a_low, b_high, b_low) = (a >> half, a % fermat, b >> half, b % fermat);
    let low = multiply(a_low, b_low, half, table);
    let high = multiply(a_high, b_high, half, table);
    let mixed = multiply(a_high ^ a_low, b_high ^ b_low, half, table);
    ((mixed ^ low) << half) ^ low ^ high
}
