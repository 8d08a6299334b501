//! Writes the configuration with which the user starts `nats-server`.

use std::fs::{DirBuilder, File};
use std::io::Write;
use std::net::SocketAddr;
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
use std::path::{self, Path, PathBuf};

use agon_judge::{ByteSize, Error, Result};
use serde::Serialize;

use super::address::USER;
use crate::messages::msg;
use crate::service::token::token;
use crate::service::workers::machine::host_name;

pub const LEAST_STORE: ByteSize = ByteSize::mib(16);

pub struct NatsSetup<'a> {
    pub folder: &'a Path,
    pub listen: SocketAddr,
    /// The certificate and its key.
    pub tls: Option<(&'a Path, &'a Path)>,
    pub store_size: ByteSize,
}

#[derive(Serialize)]
pub struct Written {
    pub file: PathBuf,
    /// With the password.
    pub url: String,
}

impl NatsSetup<'_> {
    /// It overwrites nothing, since workers may be using the password that is there.
    pub fn write(&self) -> Result<Written> {
        if self.store_size < LEAST_STORE {
            return Err(Error::user(msg!("nats-store-small", least = LEAST_STORE)));
        }
        // NATS would read one that begins with a digit as a number, were it ever left unquoted.
        let password = format!("p{}", token()?);
        let text = self.text(&password)?;
        let file = self.folder.join("nats.conf");
        let made = DirBuilder::new().recursive(true).mode(0o700).create(self.folder);
        made.and_then(|()| File::options().write(true).create_new(true).mode(0o600).open(&file))
            .and_then(|mut opened| opened.write_all(text.as_bytes()))
            .map_err(|error| Error::unwritable(&file, &error))?;
        let scheme = if self.tls.is_some() { "tls" } else { "nats" };
        let place = match self.listen.ip().is_unspecified() {
            true => format!("{}:{}", host_name(), self.listen.port()),
            false => self.listen.to_string(),
        };
        Ok(Written { file, url: format!("{scheme}://{USER}:{password}@{place}") })
    }

    fn text(&self, password: &str) -> Result<String> {
        let Self { listen, store_size: ByteSize(size), .. } = self;
        let store = quoted(&self.folder.join("store"))?;
        let mut text = format!(
            r#"listen: "{listen}"
write_deadline: "60s"
jetstream {{
  store_dir: {store}
  max_file_store: {size}
  max_memory_store: 128MB
}}
accounts {{
  AGON {{
    jetstream {{ max_file: {size}, max_mem: 128MB }}
    users [{{ user: "{USER}", password: "{password}" }}]
  }}
}}
"#
        );
        if let Some((certificate, key)) = self.tls {
            let (certificate, key) = (quoted(certificate)?, quoted(key)?);
            text += &format!("tls {{\n  cert_file: {certificate}\n  key_file: {key}\n}}\n");
        }
        Ok(text)
    }
}

/// Absolute, and as a string of NATS's, in which any byte may be written as `\xNN`.
fn quoted(path: &Path) -> Result<String> {
    let absolute = path::absolute(path).map_err(|error| Error::unreadable(path, &error))?;
    let text = absolute.to_str().ok_or_else(|| Error::user(msg!("nats-path-bad")).in_file(path))?;
    let escape = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        _ if c.is_ascii_control() => format!("\\x{:02x}", c as u8),
        _ => c.to_string(),
    };
    Ok(format!("\"{}\"", text.chars().map(escape).collect::<String>()))
}
