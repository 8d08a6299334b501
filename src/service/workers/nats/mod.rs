//! The NATS server: its address and configuration, and what Agon keeps on it.

pub mod address;
pub mod config;
pub mod failure;
pub mod files;
pub mod link;
