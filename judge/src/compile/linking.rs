//! Whether a toolchain's programs are linked statically.

use std::sync::Arc;

use super::Mode;
use crate::store::Key;
use crate::{Judge, Language, Result};

impl Judge {
    /// Static, unless that is known not to work.
    pub(super) fn linking(&self, language: &Arc<Language>) -> Result<Mode> {
        Ok(match self.store.recall(&self.linking_key(language)?) {
            Some(true) => Mode::Static,
            Some(false) => Mode::Dynamic,
            None if self.static_programs_crash(language)? => Mode::Dynamic,
            None => Mode::Static,
        })
    }

    pub(super) fn remember_linking(&self, language: &Language, mode: Mode) -> Result<()> {
        Ok(self.store.remember(&self.linking_key(language)?, &(mode == Mode::Static))?)
    }

    /// Those that conda's compilers link do. The system's own is spared the test.
    fn static_programs_crash(&self, language: &Arc<Language>) -> Result<bool> {
        let toolchain = self.toolchain(language)?;
        let linker = language.also_needs.first().or(language.compile.first());
        let is_foreign = linker.is_some_and(|name| !toolchain.program(name).starts_with("/usr/"));
        let Some(source) = language.static_check.as_ref().or(language.hello.as_ref()) else {
            return Ok(false);
        };
        if !is_foreign || language.static_flags.is_empty() {
            return Ok(false);
        }
        let program = self.program(language, "hello", source.as_bytes())?;
        let Ok(executable) = self.compile_as(language, &program, &[], Mode::Static)? else {
            return Ok(false);
        };
        let crashes = self.run_greeting(&executable)?.is_err();
        self.remember_linking(language, if crashes { Mode::Dynamic } else { Mode::Static })?;
        Ok(crashes)
    }

    fn linking_key(&self, language: &Language) -> Result<Key> {
        Ok(Key::new("links statically", (&language.compile, &*self.toolchain(language)?)))
    }
}
