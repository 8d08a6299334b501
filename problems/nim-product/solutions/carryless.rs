//! Wrong: multiplies any two powers of two in the ordinary way.

pub fn nim_product(a: u64, b: u64) -> u64 {
    let mut product = 0;
    for place in 0..u64::BITS {
        if (b >> place) & 1 == 1 {
            product ^= a << place;
        }
    }
    product
}
