//! What a class adds to the server: sessions, limits on each client, and TLS.

pub mod address;
mod limits;
pub mod members;
pub mod sessions;
pub mod tls;
