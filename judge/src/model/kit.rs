//! The kit: the library for a problem's own programs, whose text the judge embeds.

use regex_lite::Regex;

use super::text::with_word;
use super::{Digest, Language};

macro_rules! embedded {
    ($folder:literal: $($name:literal),*) => {
        &[$(($name, include_str!(concat!("../../kit/", $folder, "/", $name)))),*]
    };
}

const RUST: &[(&str, &str)] = embedded!("rust": "lib.rs", "bounds.rs", "checker.rs", "choices.rs", "generator.rs", "graphs.rs", "rng.rs", "tokens.rs", "validator.rs");

/// The kit in one language.
#[derive(Clone, Copy, PartialEq)]
pub enum Kit {
    Rust,
    Cpp,
    Python,
}

impl Kit {
    pub fn of(language: &Language) -> Option<Self> {
        match language.id.as_str() {
            "rust" => Some(Self::Rust),
            "cpp" => Some(Self::Cpp),
            "python" | "pypy" => Some(Self::Python),
            _ => None,
        }
    }

    /// Names and texts. Rust's are a library, and the others lie beside the program.
    pub fn files(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Rust => RUST,
            Self::Cpp => embedded!("cpp": "kit.h"),
            Self::Python => embedded!("python": "kit.py"),
        }
    }

    /// Whether a source imports it, or names something in it.
    pub fn is_used_by(self, source: &[u8]) -> bool {
        let pattern = match self {
            Self::Rust => r"\bkit\s*::|\b(use|crate)\b[^;]*\bkit\b",
            Self::Cpp => r"\bkit\.h\b",
            Self::Python => r"\bkit\.|(import|from).*\bkit\b",
        };
        let pattern = Regex::new(pattern).expect("the patterns are fixed");
        let source = String::from_utf8_lossy(source);
        let mut code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
        // The plain search spares the slower one most of a header as long as testlib.
        code.any(|line| line.contains("kit") && pattern.is_match(line))
    }
}

/// Changes whenever the Rust kit does.
pub fn rust_digest() -> Digest {
    let mut hasher = blake3::Hasher::new();
    for (_, text) in RUST {
        hasher.update(text.as_bytes());
    }
    hasher.finalize().into()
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

#[cfg(test)]
mod tests {
    use super::Kit::*;

    #[test]
    fn a_longer_word_or_a_printed_one_is_not_the_kit() {
        for (kit, source, is_used) in [
            (Rust, "let mut out = kit::Generator::new();", true),
            (Rust, "use kit as k;", true),
            (Rust, "// There is no use for the kit here.", false),
            (Rust, "let gen = toolkit::kittens(); println!(\"kit\");", false),
            (Cpp, "#  include <kit.h>", true),
            (Cpp, "#include \"toolkit.h\"", false),
            (Python, "import sys, kit", true),
            (Python, "from kit import *", true),
            (Python, "import sys\nprint('kit', kitchen)", false),
        ] {
            assert_eq!(kit.is_used_by(source.as_bytes()), is_used, "{source}");
        }
    }
}
