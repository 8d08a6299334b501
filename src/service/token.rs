//! Names that cannot be guessed.

use std::io::{self, Read};

/// 128 random bits, in hexadecimal.
pub fn token() -> io::Result<String> {
    let mut bytes = [0; 16];
    std::fs::File::open("/dev/urandom")?.read_exact(&mut bytes)?;
    Ok(format!("{:032x}", u128::from_ne_bytes(bytes)))
}
