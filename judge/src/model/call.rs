//! A call to one of a problem's programs.

use serde::{Deserialize, Serialize};

use super::file_name::stem;

/// A source file, by its path from the problem's folder, and arguments for it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Call {
    pub file: String,
    pub args: Vec<String>,
    /// Which argument came from a `{1..3}`, and so can take any seed.
    pub seed_at: Option<usize>,
}

impl Call {
    pub fn new(file: String, args: Vec<String>) -> Self {
        Self { file, args, seed_at: None }
    }

    pub fn seeded(&self, seed: u64) -> Vec<String> {
        // Small enough for any language's plain integer.
        let arg = |(at, arg): (usize, &String)| {
            if self.seed_at == Some(at) { (seed % (1 << 31)).to_string() } else { arg.clone() }
        };
        self.args.iter().enumerate().map(arg).collect()
    }

    pub fn stem(&self) -> &str {
        stem(&self.file)
    }
}

impl std::fmt::Display for Call {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}", self.stem())?;
        self.args.iter().try_for_each(|arg| write!(f, " {arg}"))
    }
}
