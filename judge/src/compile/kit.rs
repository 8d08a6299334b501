//! The kit's text, which the judge embeds. In Rust it is a library, built once for each toolchain.

use std::path::PathBuf;

use super::Step;
use crate::message::msg;
use crate::source_text::with_word;
use crate::{Error, Judge, Language, Result};

macro_rules! embedded {
    ($folder:literal: $($name:literal),*) => {
        &[$(($name, include_str!(concat!("../../kit/", $folder, "/", $name)))),*]
    };
}

const RUST: &[(&str, &str)] = embedded!("rust": "lib.rs", "bounds.rs", "checker.rs", "generator.rs", "graphs.rs", "rng.rs", "tokens.rs", "validator.rs");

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

/// One Rust source that holds a program and the kit, as a module.
pub fn joined_with(main: &str) -> String {
    let main = with_word(main, "kit::", "crate::kit::");
    format!("{main}\n#[allow(unused)]\nmod kit {{\n{}}}\n", as_one_text())
}

/// The library's modules written out in place, without their tests.
fn as_one_text() -> String {
    RUST[1..].iter().fold(RUST[0].1.to_owned(), |whole, (file, text)| {
        let name = file.trim_end_matches(".rs");
        let code =
            text.split("#[cfg(test)]").next().unwrap_or(text).replace("crate::", "crate::kit::");
        whole.replace(&format!("mod {name};"), &format!("mod {name} {{\n{code}}}"))
    })
}

impl Judge {
    /// Adds the kit to the step that builds a Rust program, and gives that step's command.
    pub(super) fn add_kit(&self, language: &Language, step: &mut Step) -> Result<Vec<String>> {
        let mut command =
            words("rustc --edition 2024 -O -C strip=symbols {static} -o program {main}");
        // rustc moves a library out of a temporary folder, and Landlock 1 forbids every such move.
        if self.landlock_version()? == 1 {
            let (_, source) = &mut step.files[0];
            let whole = joined_with(&String::from_utf8_lossy(&self.store.read(source)?));
            *source = self.store.put_bytes(whole.as_bytes())?;
            return Ok(command);
        }
        let folder = self.kit_library(language)?;
        command.extend(["--extern".to_owned(), format!("kit={}/libkit.rlib", folder.display())]);
        step.readable.push(folder);
        Ok(command)
    }

    fn kit_library(&self, language: &Language) -> Result<PathBuf> {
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
        match self.run_step(language, &step)? {
            Ok(library) => Ok(library.folder.clone()),
            Err(log) if log.contains("edition") => {
                Err(Error::user(msg!("kit-needs-newer-rust", log = log)))
            }
            Err(log) => Err(Error::judge(msg!("kit-does-not-build", log = log.trim_end()))),
        }
    }
}

fn words(command: &str) -> Vec<String> {
    command.split(' ').map(str::to_owned).collect()
}
