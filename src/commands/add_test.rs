//! `agon add-test`.

use agon_judge::Result;
use clap::Args;

use super::Status;
use crate::app::App;

#[derive(Args)]
pub struct AddTest {}

impl AddTest {
    pub fn run(self, _: &App) -> Result<Status> {
        Ok(Status::UserError)
    }
}
