//! The messages between a sandbox and its supervisor: one JSON packet each, with descriptors.

use std::io::{self, IoSlice, IoSliceMut};
use std::mem::MaybeUninit;
use std::os::fd::{BorrowedFd, OwnedFd};
use std::time::Duration;

use rustix::io::retry_on_intr;
use rustix::net::{
    RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, ReturnFlags, SendAncillaryBuffer,
    SendAncillaryMessage, SendFlags, recvmsg, sendmsg,
};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{ByteSize, Confinement, Ending, Limit, Limits, Policy, Usage};

/// The first argument that turns an executable into a supervisor.
pub const SUPERVISE: &str = "__supervise";
pub const MAX_PACKET: usize = 128 << 10;
const MAX_DESCRIPTORS: usize = 128;

#[derive(Serialize, Deserialize)]
pub struct Setup {
    pub confinement: Confinement,
    pub policy: Policy,
}

#[derive(Serialize, Deserialize)]
pub struct Run {
    pub argv: Vec<String>,
    pub env: Vec<(String, String)>,
    pub limits: Limits,
    pub pipes: usize,
    pub has_output_reader: bool,
    pub place: Vec<String>,
    pub collect: Vec<String>,
    pub is_observed: bool,
    pub processor: Option<usize>,
    pub is_background: bool,
}

#[derive(Serialize, Deserialize)]
pub enum Request {
    /// Comes with the three streams, the pipes, any reader of the output, then the files to place.
    Run(Run),
    Kill,
    ReportSleep,
    Excuse(Duration),
}

#[derive(Serialize, Deserialize)]
pub struct Report {
    pub ending: Ending,
    pub exceeded: Option<Limit>,
    pub usage: Usage,
    pub scarce_room: Option<ByteSize>,
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Ready,
    /// Comes with the pidfd of a program that is observed.
    Started,
    Asleep,
    /// Comes with the file.
    Collected(String),
    Done(Report),
    Failed(String),
}

pub fn send(socket: BorrowedFd, message: &impl Serialize, fds: &[BorrowedFd]) -> io::Result<()> {
    let packet = serde_json::to_vec(message)?;
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(MAX_DESCRIPTORS))];
    let mut control = SendAncillaryBuffer::new(&mut space);
    let fits = fds.is_empty() || control.push(SendAncillaryMessage::ScmRights(fds));
    if !fits || packet.len() > MAX_PACKET {
        return Err(io::Error::other("the command has too many arguments or files"));
    }
    // The filter allows `sendmsg` on one descriptor only, which a failed supervisor has closed.
    retry_on_intr(|| match fds {
        [] => rustix::net::send(socket, &packet, SendFlags::NOSIGNAL),
        _ => sendmsg(socket, &[IoSlice::new(&packet)], &mut control, SendFlags::NOSIGNAL),
    })?;
    Ok(())
}

/// The next message, or `None` once the other side has gone.
pub fn receive<T: DeserializeOwned>(
    socket: BorrowedFd,
    buffer: &mut [u8],
) -> io::Result<Option<(T, Vec<OwnedFd>)>> {
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(MAX_DESCRIPTORS))];
    let mut control = RecvAncillaryBuffer::new(&mut space);
    let received = retry_on_intr(|| {
        recvmsg(socket, &mut [IoSliceMut::new(buffer)], &mut control, RecvFlags::CMSG_CLOEXEC)
    })?;
    let mut fds = Vec::new();
    for message in control.drain() {
        if let RecvAncillaryMessage::ScmRights(rights) = message {
            fds.extend(rights);
        }
    }
    if received.flags.intersects(ReturnFlags::TRUNC | ReturnFlags::CTRUNC) {
        return Err(io::Error::other("too many open files"));
    }
    if received.bytes == 0 {
        return Ok(None);
    }
    Ok(Some((serde_json::from_slice(&buffer[..received.bytes])?, fds)))
}
