//! Where the NATS server is, and how to get in.

use std::fmt;
use std::net::IpAddr;
use std::path::PathBuf;

use agon_judge::{Error, Result};
use async_nats::{ConnectOptions, ServerAddr};
use percent_encoding::percent_decode_str;

use crate::messages::msg;

pub const USER: &str = "agon";
/// Other users of a machine can read a command's arguments, but not its variables.
pub const PASSWORD_VARIABLE: &str = "AGON_NATS_PASSWORD";

/// It is displayed without its password.
#[derive(Clone)]
pub struct NatsAddress {
    pub server: ServerAddr,
    /// The certificate to trust, in place of the system's.
    pub certificate: Option<PathBuf>,
}

pub fn parse_url(text: &str) -> Result<ServerAddr> {
    let server = text.parse::<ServerAddr>().ok();
    let usable = server.filter(|server| !server.is_websocket() && !server.host().is_empty());
    usable.ok_or_else(|| Error::user(msg!("nats-url-bad")))
}

impl NatsAddress {
    pub fn is_on_this_machine(&self) -> bool {
        let host = self.server.host();
        host == "localhost" || host.parse().is_ok_and(|address: IpAddr| address.is_loopback())
    }

    pub(super) fn options(&self) -> ConnectOptions {
        let decoded = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let user = self.server.username().map_or(USER.to_owned(), decoded);
        let in_variable = || std::env::var(PASSWORD_VARIABLE).ok();
        let options = match self.server.password().map(decoded).or_else(in_variable) {
            Some(password) => ConnectOptions::with_user_and_password(user, password),
            None => ConnectOptions::new(),
        };
        match &self.certificate {
            Some(file) => options.add_root_certificates(file.clone()).require_tls(true),
            None => options,
        }
    }
}

impl fmt::Display for NatsAddress {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut url = self.server.clone().into_inner();
        // Only a URL without a host refuses these, and it has no password either.
        let _ = (url.set_username(""), url.set_password(None));
        url.fmt(formatter)
    }
}
