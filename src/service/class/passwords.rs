//! Makes passwords, and stores and checks them with Argon2id.

use std::io;

use agon_judge::{Error, Result};
use argon2::{Argon2, Params, PasswordHasher, PasswordVerifier};

use crate::messages::msg;
use crate::service::token::random_bytes;

/// In characters.
const LENGTHS: std::ops::RangeInclusive<usize> = 8..=200;
/// 32 of them, so that each is as likely. None can be taken for another on a slip.
const LETTERS: &[u8; 32] = b"abcdefghijkmnpqrstuvwxyz23456789";
/// One of OWASP's settings. Memory of this size goes back to the system after each use.
const MEMORY_KIB: u32 = 46 << 10;

/// Groups of four letters, each worth 20 bits.
pub fn generate<const GROUPS: usize>() -> io::Result<String> {
    let letter = |byte: u8| char::from(LETTERS[usize::from(byte) % LETTERS.len()]);
    let group = |_| Ok(String::from_iter(random_bytes::<4>()?.map(letter)));
    Ok((0..GROUPS).map(group).collect::<io::Result<Vec<_>>>()?.join("-"))
}

pub fn hash(password: &str) -> Result<String> {
    if !LENGTHS.contains(&password.chars().count()) {
        let (least, most) = LENGTHS.into_inner();
        return Err(Error::user(msg!("class-password-length", least, most)));
    }
    let salt = random_bytes::<16>()?;
    let hash = hasher().hash_password_with_salt(password.as_bytes(), &salt);
    Ok(hash.map_err(|error| io::Error::other(error.to_string()))?.to_string())
}

/// It takes as long without a hash, so that the time tells nobody which usernames exist.
pub fn is_right(password: &str, hash: Option<&str>) -> bool {
    let password = password.as_bytes();
    match hash {
        Some(hash) => hasher().verify_password(password, hash).is_ok(),
        None => {
            let _ = std::hint::black_box(hasher().hash_password_with_salt(password, &[0; 16]));
            false
        }
    }
}

fn hasher() -> Argon2<'static> {
    Params::new(MEMORY_KIB, 1, 1, None).expect("they are within its ranges").into()
}
