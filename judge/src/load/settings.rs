//! The user's `settings.toml`.

use std::path::Path;

use agon_sandbox::ByteSize;

use super::{Value, build_options, languages};
use crate::model::units::parse_size;
use crate::model::{BuildChoices, Folder, Languages, Result};

/// What the user has chosen in `settings.toml`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// The built-in languages, with the user's changes and additions.
    pub languages: Languages,
    /// The size to which the cache is trimmed.
    pub cache_size: ByteSize,
    /// What the user adds to the builds of their own sources.
    pub build: BuildChoices,
}

impl Settings {
    /// Reads the settings. Where the file is missing or silent, the defaults hold.
    pub fn load(file: &Path) -> Result<Self> {
        let mut settings = Self {
            languages: languages::builtin()?,
            cache_size: ByteSize::mib(4096),
            build: BuildChoices::default(),
        };
        if file.exists() {
            let root = Value::read(&Folder::on_disk(file), "")?;
            root.allow(&["languages", "cache_size", "build"])?;
            root.optional("languages", |tables| {
                languages::update(&mut settings.languages, tables)
            })?;
            settings.build = root.or_default("build", |table| {
                build_options::read_choices(table, file, &settings.languages)
            })?;
            settings.cache_size = root
                .optional("cache_size", |size| size.parsed(parse_size))?
                .unwrap_or(settings.cache_size);
        }
        Ok(settings)
    }
}
