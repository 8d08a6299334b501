//! Whose a connection is. Every user of a machine can reach loopback, but the kernel says who opened
//! each socket: see sock_diag(7). Reading `/proc/net/tcp` instead would take milliseconds.

use std::net::{Ipv4Addr, SocketAddr, SocketAddrV4};

use rustix::net::{
    AddressFamily, RecvFlags, SendFlags, SocketFlags, SocketType, netlink, recv, send, socket_with,
};

const ROOT: u32 = 0;
const SOCK_DIAG_BY_FAMILY: u16 = 20;
const NLM_F_REQUEST: u16 = 1;
const IPV4_AND_TCP: [u8; 4] = [2, 6, 0, 0];
const QUESTION_LENGTH: u32 = 72;
/// Offsets in an answer: a `nlmsghdr`, and then an `inet_diag_msg`.
const KIND: usize = 4;
const PORTS: usize = 20;
const USER: usize = 80;
const INODE: usize = 84;

/// The server's user.
#[derive(Clone, Copy)]
pub struct Owner {
    user: u32,
    address: SocketAddrV4,
    /// On WSL, a Windows browser's socket may be one that this kernel does not have.
    admits_unknown: bool,
}

impl Owner {
    /// `None` if the kernel does not answer even for the server's own socket.
    pub fn of(listener: SocketAddr) -> Option<Self> {
        let SocketAddr::V4(address) = listener else { return None };
        let user = user_of(address, SocketAddrV4::new(Ipv4Addr::UNSPECIFIED, 0))?;
        let kernel = std::fs::read_to_string("/proc/sys/kernel/osrelease").unwrap_or_default();
        Some(Self { user, address, admits_unknown: kernel.to_lowercase().contains("microsoft") })
    }

    /// Root too, who can read the record anyway, and as whom some port forwarders run.
    pub fn admits(self, peer: SocketAddr) -> bool {
        let SocketAddr::V4(peer) = peer else { return false };
        let user = user_of(peer, self.address);
        user.map_or(self.admits_unknown, |user| user == self.user || user == ROOT)
    }
}

fn user_of(local: SocketAddrV4, remote: SocketAddrV4) -> Option<u32> {
    let ports = [local, remote].map(|end| end.port().to_be_bytes()).concat();
    let hosts = [local, remote].map(|end| [end.ip().octets(), [0; 4], [0; 4], [0; 4]].concat());
    let sequence_and_sender = [0; 8];
    let any_interface = [0; 4];
    let any_state = [0xff; 4];
    let any_cookie = [0xff; 8];
    let question = [
        &QUESTION_LENGTH.to_ne_bytes()[..],
        &SOCK_DIAG_BY_FAMILY.to_ne_bytes(),
        &NLM_F_REQUEST.to_ne_bytes(),
        &sequence_and_sender,
        &IPV4_AND_TCP,
        &any_state,
        &ports,
        &hosts.concat(),
        &any_interface,
        &any_cookie,
    ];
    let family = AddressFamily::NETLINK;
    let protocol = Some(netlink::SOCK_DIAG);
    let kernel = socket_with(family, SocketType::DGRAM, SocketFlags::CLOEXEC, protocol).ok()?;
    // The answer is there by the time that this returns.
    send(&kernel, &question.concat(), SendFlags::empty()).ok()?;
    let mut buffer = [0; 512];
    let (length, _) = recv(&kernel, &mut buffer, RecvFlags::DONTWAIT).ok()?;
    let field = |offset: usize| buffer[..length].get(offset..)?.first_chunk::<4>().copied();
    // Failing a connection, the kernel describes whatever listens on the local port.
    let is_the_one =
        field(KIND)?[..2] == SOCK_DIAG_BY_FAMILY.to_ne_bytes() && field(PORTS)?[..] == ports;
    // A socket that was closed has no inode, and may pass for root's whoever had it.
    (is_the_one && field(INODE)? != [0; 4]).then_some(u32::from_ne_bytes(field(USER)?))
}

#[cfg(test)]
mod tests {
    use std::net::{TcpListener, TcpStream};

    use super::*;

    #[test]
    fn only_an_open_connection_has_a_user() {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let address = listener.local_addr().unwrap();
        let owner = Owner { admits_unknown: false, ..Owner::of(address).unwrap() };
        assert_eq!(owner.user, rustix::process::geteuid().as_raw());
        let client = TcpStream::connect(address).unwrap();
        let (_accepted, peer) = listener.accept().unwrap();
        assert!(owner.admits(peer));
        drop(client);
        assert!(!owner.admits(peer) && !owner.admits(address));
    }
}
