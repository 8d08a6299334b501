//! The kit's text, which the judge embeds. In Rust it is a library, built once for each toolchain.

use std::path::PathBuf;

use super::Step;
use crate::message::msg;
use crate::{Error, Judge, Language, Result};

macro_rules! embedded {
    ($folder:literal: $($name:literal),*) => {
        &[$(($name, include_str!(concat!("../../kit/", $folder, "/", $name)))),*]
    };
}

pub const RUST: &[(&str, &str)] = embedded!("rust": "lib.rs", "bounds.rs", "checker.rs", "generator.rs", "graphs.rs", "rng.rs", "tokens.rs", "validator.rs");

pub fn is_library(language: &Language) -> bool {
    language.id == "rust"
}

/// What to put beside a program that mentions the kit.
pub fn files(language: &Language) -> &'static [(&'static str, &'static str)] {
    match language.id.as_str() {
        "cpp" => embedded!("cpp": "kit.h"),
        "python" | "pypy" => embedded!("python": "kit.py"),
        _ => &[],
    }
}

/// Changes whenever the Rust kit does.
pub fn fingerprint() -> String {
    RUST.iter()
        .fold(&mut blake3::Hasher::new(), |hasher, (_, text)| hasher.update(text.as_bytes()))
        .finalize()
        .to_string()
}

impl Judge {
    /// The command that compiles a Rust program with the kit, and the folder that it must see.
    pub(super) fn kit_command(&self, language: &Language) -> Result<(Vec<String>, PathBuf)> {
        let words = |command: &str| command.split(' ').map(str::to_owned).collect::<Vec<_>>();
        let files = RUST
            .iter()
            .map(|(name, text)| Ok(((*name).to_owned(), self.store.put_bytes(text.as_bytes())?)));
        let step = Step {
            command: words(
                "rustc --edition 2024 -O -C embed-bitcode=no --crate-type rlib --crate-name kit lib.rs",
            ),
            files: files.collect::<Result<_>>()?,
            keep: vec!["libkit.rlib".to_owned()],
            ..Step::default()
        };
        let library = self
            .run_step(language, &step)?
            .map_err(|log| Error::user(msg!("kit-does-not-build", log = log)))?;
        let mut command =
            words("rustc --edition 2024 -O -C strip=symbols {static} -o program {main} --extern");
        command.push(format!("kit={}/libkit.rlib", library.folder.display()));
        Ok((command, library.folder.clone()))
    }
}
