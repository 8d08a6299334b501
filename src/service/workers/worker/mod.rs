//! The side that judges: `agon worker`.

mod cache_use;
mod held;
mod preparation;
mod serving;
mod task;

pub use self::preparation::Offer;
pub use self::serving::Worker;
