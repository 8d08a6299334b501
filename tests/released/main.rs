//! What has been released keeps working. An addition passes these tests; a removal, a new name or a
//! new type fails them. Never change a pin to make it pass.
//!
//! Each release has a folder, named by its commit:
//!
//! | in it | holds |
//! | --- | --- |
//! | `mod.rs` | its tests |
//! | `judge_api.rs`, `sandbox_api.rs` | the public Rust items, which are pinned by compiling |
//! | `arguments.txt` | every command, argument, flag and value: see [`arguments`] |
//! | other `.txt` files | [scenarios](scenario): commands and requests, with what the release answered |
//! | `given/` | inputs written for these tests: packages, solutions, problems, a course and settings |
//! | `written/` | what the release's binary made of them in `writing.txt`: a record, problems and packages |
//!
//! # Pinning a later release
//!
//! Copy the latest folder, add it below, and change `RELEASE` in its `mod.rs`. Add what is new to the
//! inputs and the scenarios. List the Rust items from `rustdoc --output-format json`. Then let the
//! release's binary write the fixtures, and after them the facts:
//!
//! ```sh
//! export AGON_RECORD=/absolute/path/of/agon AGON_EXHAUSTIVE=1
//! cargo test --test released COMMIT::fixtures
//! cargo test --test released COMMIT:: -- --skip fixtures
//! ```
//!
//! A job's id is random, so before the second run copy the judged one from the new `writing.txt`'s
//! record (`SELECT id FROM ticket WHERE submission`) into `home.txt`. Check that no fixture holds a
//! path of your machine.

mod arguments;
mod f730341;
mod facts;
mod items;
mod scenario;
mod server;
mod workspace;

/// Whether to run the slow tests too.
fn is_exhaustive() -> bool {
    std::env::var_os("AGON_EXHAUSTIVE").is_some_and(|value| value == "1")
}
