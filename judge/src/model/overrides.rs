//! What some tests have otherwise than the rest.

use serde::{Deserialize, Serialize};

use super::Compare;
use super::file_name::stem;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Overrides {
    pub compare: Option<Compare>,
    /// In place of those of the checker, or else of the interactor.
    pub checker_args: Option<Vec<String>>,
    /// In place of the subtask's.
    pub validator_args: Option<ValidatorArgs>,
    /// The submission's.
    pub args: Vec<String>,
}

/// As a validator's argument, the name of a file that holds the input.
pub const INPUT_FILE_ARG: &str = "{input}";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum ValidatorArgs {
    /// Those that `validator` gives each.
    #[default]
    Own,
    Same(Vec<String>),
    /// A validator that is not named keeps its own.
    ByName(Vec<(String, Vec<String>)>),
}

impl ValidatorArgs {
    pub fn of<'a>(&'a self, file: &str, own: &'a [String]) -> &'a [String] {
        match self {
            Self::Own => own,
            Self::Same(args) => args,
            Self::ByName(named) => named
                .iter()
                .find(|(name, _)| stem(name) == stem(file))
                .map_or(own, |(_, args)| args),
        }
    }
}
