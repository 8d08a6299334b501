//! What the threads of a conversation tell its coordinator.

use std::io::PipeWriter;

use crate::engine::run::Finished;
use crate::model::Result;

/// A number is that of an instance of the submission.
pub enum Notice<'j> {
    Ended(usize, Box<Result<Finished<'j>>>),
    InteractorEnded(Box<Result<Finished<'j>>>),
    /// All that it wrote has been passed on. Dropping the pipe shows the interactor its end.
    Relayed(usize, PipeWriter),
    Flooded(usize),
    InteractorAsleep,
}
