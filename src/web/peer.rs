//! Whose a connection is. Every user of a machine can reach loopback, but the kernel's table of
//! sockets says who opened each one.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::net::{SocketAddr, SocketAddrV4};
use std::sync::Arc;

use axum::extract::connect_info::Connected;
use axum::serve::IncomingStream;
use tokio::net::TcpListener;
use tokio::sync::OnceCell;

const ROOT: u32 = 0;
/// The table is not a snapshot: a row may be missed while other sockets close.
const LOOKS: usize = 3;
/// Each table, and how an IPv4 address begins in it.
const TABLES: [(&str, &[[u8; 4]]); 2] =
    [("/proc/net/tcp", &[]), ("/proc/net/tcp6", &[[0; 4], [0; 4], [0, 0, 0xff, 0xff]])];

/// The server's user.
#[derive(Clone, Copy)]
pub struct Owner {
    user: u32,
    address: SocketAddrV4,
    /// On WSL, a Windows browser's socket may be in no table of ours.
    admits_unlisted: bool,
}

#[derive(Clone)]
pub struct Peer {
    address: SocketAddr,
    is_admitted: Arc<OnceCell<bool>>,
}

impl Owner {
    /// `None` if the table does not list even the server's own socket.
    pub fn of(address: SocketAddrV4) -> Option<Self> {
        let user = user_of(address, SocketAddrV4::new(0.into(), 0))?;
        let kernel = std::fs::read_to_string("/proc/sys/kernel/osrelease").unwrap_or_default();
        Some(Self { user, address, admits_unlisted: kernel.to_lowercase().contains("microsoft") })
    }

    /// Root too, who can read the record anyway, and as whom some port forwarders run.
    fn admits(self, peer: SocketAddr) -> bool {
        let SocketAddr::V4(peer) = peer else { return false };
        let user = user_of(peer, self.address);
        user.map_or(self.admits_unlisted, |user| user == self.user || user == ROOT)
    }
}

impl Peer {
    /// Looked up once for each connection.
    pub async fn is(&self, owner: Option<Owner>) -> bool {
        let (Some(owner), address) = (owner, self.address) else { return true };
        let look_up = || async {
            tokio::task::spawn_blocking(move || owner.admits(address)).await.ok() == Some(true)
        };
        *self.is_admitted.get_or_init(look_up).await
    }
}

impl Connected<IncomingStream<'_, TcpListener>> for Peer {
    fn connect_info(stream: IncomingStream<'_, TcpListener>) -> Self {
        // Otherwise the end of a long answer may wait for the acknowledgement of its start.
        let _ = stream.io().set_nodelay(true);
        Self { address: *stream.remote_addr(), is_admitted: Arc::default() }
    }
}

fn user_of(local: SocketAddrV4, remote: SocketAddrV4) -> Option<u32> {
    TABLES.iter().cycle().take(LOOKS * TABLES.len()).find_map(|(table, prefix)| {
        let ends = [local, remote].map(|address| written(prefix, address));
        let mut rows = BufReader::new(File::open(table).ok()?).lines().map_while(Result::ok);
        rows.find_map(|row| user_in(&row, &ends))
    })
}

fn written(prefix: &[[u8; 4]], address: SocketAddrV4) -> String {
    let words = prefix.iter().copied().chain([address.ip().octets()]);
    let host: String = words.map(|word| format!("{:08X}", u32::from_ne_bytes(word))).collect();
    format!("{host}:{:04X}", address.port())
}

fn user_in(row: &str, ends: &[String; 2]) -> Option<u32> {
    let mut fields = row.split_ascii_whitespace().skip(1);
    ends.iter().all(|end| fields.next() == Some(end)).then_some(())?;
    let (user, inode) = (fields.nth(4)?, fields.nth(1)?);
    // A socket that was closed has no inode, and is listed as root's whoever had it.
    user.parse().ok().filter(|_| inode != "0")
}

#[cfg(test)]
mod tests {
    use super::user_in;

    #[test]
    fn a_closed_socket_is_nobodys() {
        let ends = ["0100007F:A001", "0100007F:1C03"].map(String::from);
        let row = |rest| {
            format!(" 3: {} 01 00000000:00000000 00:00000000 00000000 {rest}", ends.join(" "))
        };
        assert_eq!(user_in(&row("1000 0 5512 1"), &ends), Some(1000));
        assert_eq!(user_in(&row("0 0 0 3"), &ends), None);
        assert_eq!(user_in(&row("1000 0 5512 1"), &[ends[1].clone(), ends[0].clone()]), None);
    }
}
