//! How a class's server is reached, and so which requests can be from its own page.

use std::net::{IpAddr, SocketAddr};

use agon_judge::{Error, Result};
use axum::http::{HeaderMap, Uri};

use crate::messages::msg;

#[derive(Clone)]
pub struct PublicAddress {
    pub listening: SocketAddr,
    pub has_tls: bool,
    /// The origin at which a reverse proxy offers it, such as `https://judge.example`.
    pub proxy: Option<String>,
}

impl PublicAddress {
    /// Reads a proxy's origin. The page names its files from the root, so there can be no path.
    pub fn parse_origin(text: &str) -> Result<String> {
        let origin = |url: Uri| {
            let port = match url.scheme_str()? {
                "http" => ":80",
                "https" => ":443",
                _ => return None,
            };
            let host = url.authority()?.as_str().trim_end_matches(port).to_ascii_lowercase();
            let is_plain = url.path() == "/" && url.query().is_none() && !host.contains('@');
            is_plain.then(|| format!("{}://{host}", url.scheme_str().unwrap_or_default()))
        };
        text.parse().ok().and_then(origin).ok_or_else(|| Error::user(msg!("class-url-bad")))
    }

    pub fn scheme(&self) -> &'static str {
        if self.has_tls { "https" } else { "http" }
    }

    /// Whether browsers reach it by HTTPS.
    pub fn is_secure(&self) -> bool {
        self.proxy.as_ref().map_or(self.has_tls, |origin| origin.starts_with("https:"))
    }

    pub fn is_local(&self) -> bool {
        self.listening.ip().is_loopback() && self.proxy.is_none()
    }

    /// Only a proxy on this machine is believed, and only about the hop that it added itself.
    pub fn client(&self, peer: SocketAddr, headers: &HeaderMap) -> IpAddr {
        let peer = peer.ip().to_canonical();
        let forwarded = || {
            let hops = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
            hops.rsplit(',').next()?.trim().parse().ok()
        };
        (self.proxy.is_some() && peer.is_loopback()).then(forwarded).flatten().unwrap_or(peer)
    }
}
