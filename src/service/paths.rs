//! Where state lives: all under `AGON_HOME`, or else in the XDG folders.

use std::env;
use std::path::PathBuf;

#[derive(Clone)]
pub struct Paths {
    /// Can be deleted at any time.
    pub cache: PathBuf,
    /// The student's record, or the folder of a class.
    pub data: PathBuf,
    pub settings: PathBuf,
}

impl Paths {
    pub fn from_env() -> Self {
        let variable =
            |name: &str| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
        if let Some(home) = variable("AGON_HOME") {
            let settings = home.join("settings.toml");
            return Self { cache: home.join("cache"), data: home.join("data"), settings };
        }
        let xdg = |name: &str, usual: &str| {
            let given = variable(name).filter(|folder| folder.is_absolute());
            given.unwrap_or_else(|| env::home_dir().unwrap_or_default().join(usual)).join("agon")
        };
        Self {
            cache: xdg("XDG_CACHE_HOME", ".cache"),
            data: xdg("XDG_DATA_HOME", ".local/share"),
            settings: xdg("XDG_CONFIG_HOME", ".config").join("settings.toml"),
        }
    }
}
