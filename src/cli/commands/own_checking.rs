//! The flags with which a student says how outputs are checked, where a site keeps that to itself.

use std::path::PathBuf;

use agon_judge::{Error, OwnTools, Result};
use clap::Args;

use crate::messages::msg;

#[derive(Args)]
pub struct OwnChecking {
    /// Your own checker, where several outputs are right
    #[arg(long, value_name = "FILE")]
    checker: Option<PathBuf>,
    /// Accept numbers this near to the answer's, such as 1e-6
    #[arg(long, value_name = "ERROR", conflicts_with = "checker", value_parser = parse_tolerance)]
    tolerance: Option<f64>,
    /// Accept `yes` for `YES`
    #[arg(long, conflicts_with = "checker")]
    ignore_case: bool,
}

impl OwnChecking {
    pub fn is_given(&self) -> bool {
        self.checker.is_some() || self.tolerance.is_some() || self.ignore_case
    }

    pub fn tools(&self) -> OwnTools {
        let mut tools = OwnTools::default();
        tools.checker.clone_from(&self.checker);
        tools.tolerance = self.tolerance;
        tools.ignores_case = self.ignore_case;
        tools
    }
}

fn parse_tolerance(text: &str) -> Result<f64> {
    let tolerance = text.parse().ok().filter(|tolerance| (0.0..1.0).contains(tolerance));
    tolerance.ok_or_else(|| Error::user(msg!("tolerance-bad")))
}
