//! The kit: what generators, validators, checkers and interactors in Rust share.
//!
//! The judge builds this library once per toolchain and links it to a problem's programs as `kit`.
//! It uses the standard library alone.

mod bounds;
mod checker;
mod choices;
mod generator;
mod graphs;
mod rng;
mod tokens;
mod validator;

pub use bounds::Bounds;
pub use checker::{Checker, Interactor, accept, fail, partial, reject, tr};
pub use generator::Generator;
pub use graphs::Edge;
pub use rng::Rng;
pub use tokens::Tokens;
pub use validator::Validator;
