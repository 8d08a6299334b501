//! Rust programs that were compiled when Agon was packaged, so that running them needs no `rustc`.
//!
//! They are all in one executable, which a variable tells which to be. The bundle also holds the
//! sources that it was compiled from, and a program is found only by those:
//!
//! ```text
//! executable
//! kit/FILE                 the Rust kit
//! with-kit/NAME/main.rs    a program that uses it
//! plain/NAME/main.rs       one that does not, with any other FILE beside it
//! ```

use std::io::Write;
use std::sync::{Arc, Mutex};

use super::capture;
use super::parallel::lock;
use super::store::stamp::Stamp;
use super::store::{Build, Key, Store, SystemFiles};
use crate::load::languages;
use crate::model::{Blob, BuildOptions, BuildWith, Bundle, Digest, Kit, Program, Result, kit};

/// Holds the folder of the program that the executable is to be, such as `plain/NAME`.
pub const NAME_VARIABLE: &str = "AGON_PREBUILT_PROGRAM";
const MAIN: &str = "main.rs";

pub struct Prebuilt {
    bundle: Bundle,
    /// The executable in the cache, with the state in which it was last checked.
    unpacked: Mutex<Option<(Arc<Build>, Vec<Stamp>)>>,
}

impl Prebuilt {
    pub fn new(bundle: Bundle) -> Self {
        Self { bundle, unpacked: Mutex::default() }
    }

    /// The name of the program that has exactly these sources, and was built as this one would be.
    pub fn name_of(&self, program: &Program) -> Option<&'static str> {
        let (_, main) = program.files.iter().find(|(name, _)| *name == program.main)?;
        let starts = self.bundle.iter().filter(|(_, text)| is_text_of(main, text));
        let mut names = starts.filter_map(|(path, _)| path.strip_suffix(MAIN)?.strip_suffix('/'));
        names.find(|name| self.has_files_of(name, program) && self.is_built_as(name, program))
    }

    /// The executable as a build, which is written into the cache if it is not there.
    pub fn build(&self, store: &Store) -> Result<Arc<Build>> {
        let mut unpacked = lock(&self.unpacked);
        if let Some((build, state)) = &*unpacked
            && build.state().as_ref() == Some(state)
        {
            return Ok(Arc::clone(build));
        }
        let build = Arc::new(self.unpack(store)?);
        *unpacked = build.state().map(|state| (Arc::clone(&build), state));
        Ok(build)
    }

    fn unpack(&self, store: &Store) -> Result<Build> {
        let executable = self.file("executable").unwrap_or_default();
        let key = Key::new("prebuilt", Digest::from(blake3::hash(executable)));
        if let Some(build) = store.build(&key) {
            return Ok(build);
        }
        let mut file = capture::memory_file()?;
        file.write_all(executable)?;
        let files = vec![("program".to_owned(), file)];
        Ok(store.keep_build(&key, files, Default::default(), SystemFiles::default())?)
    }

    fn has_files_of(&self, name: &str, program: &Program) -> bool {
        let folder = format!("{name}/");
        let count = self.bundle.iter().filter(|(path, _)| path.starts_with(&folder)).count();
        let is_there = |(file, blob): &(String, Blob)| {
            let file = if *file == program.main { MAIN } else { file };
            self.file(&format!("{folder}{file}")).is_some_and(|text| is_text_of(blob, text))
        };
        count == program.files.len() && program.files.iter().all(is_there)
    }

    fn is_built_as(&self, name: &str, program: &Program) -> bool {
        let has_same_kit = || {
            let mut files = Kit::Rust.files().iter();
            files.all(|(file, text)| self.file(&format!("kit/{file}")) == Some(text.as_bytes()))
        };
        let has_same_library = match &program.build_with {
            BuildWith::LanguageCommand => name.starts_with("plain/"),
            BuildWith::RustKit(digest) => {
                name.starts_with("with-kit/") && *digest == kit::rust_digest() && has_same_kit()
            }
            BuildWith::Rust2024 => false,
        };
        has_same_library && program.options == BuildOptions::default() && is_usual_rust(program)
    }

    fn file(&self, path: &str) -> Option<&'static [u8]> {
        self.bundle.iter().find(|(known, _)| *known == path).map(|(_, content)| *content)
    }
}

fn is_text_of(blob: &Blob, text: &[u8]) -> bool {
    blob.size == text.len() as u64 && blob.digest == blake3::hash(text).into()
}

/// Not if the settings have changed how Rust is compiled or run.
fn is_usual_rust(Program { language, .. }: &Program) -> bool {
    let Ok(builtin) = languages::builtin() else { return false };
    builtin
        .named("rust")
        .is_ok_and(|rust| (&rust.compile, &rust.run) == (&language.compile, &language.run))
}
