//! The user's `settings.toml`.

use std::path::Path;

use crate::config::Value;
use crate::{ByteSize, Folder, Languages, Result, parse_size};

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    pub languages: Languages,
    pub cache_size: ByteSize,
}

impl Settings {
    /// The defaults, changed by the file if there is one.
    pub fn load(file: &Path) -> Result<Self> {
        let mut settings =
            Self { languages: Languages::builtin()?, cache_size: ByteSize::mib(4096) };
        if file.exists() {
            let root = Value::read(&Folder::on_disk(file), "")?;
            root.allow(&["languages", "cache_size"])?;
            root.optional("languages", |tables| settings.languages.update(tables))?;
            settings.cache_size = root
                .optional("cache_size", |size| size.parsed(parse_size))?
                .unwrap_or(settings.cache_size);
        }
        Ok(settings)
    }
}
