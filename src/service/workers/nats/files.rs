//! The object store, through which files pass by their digests.
//!
//! It drops the oldest when it is full, and any that is an hour old. So a file may be missing or
//! only partly there, and whoever needs it asks for it again.

use std::io::Write;
use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use agon_judge::{ByteSize, Error, Fault, Result};
use async_nats::connection::State;
use async_nats::jetstream::object_store::{GetErrorKind, ObjectStore};
use async_nats::jetstream::stream::{self, DiscardPolicy};
use async_nats::{Client, jetstream};
use serde_json::{Value, json};
use tokio::io::{AsyncRead, AsyncReadExt};
use tokio::time::{sleep, timeout};

use super::failure::failure;
use crate::messages::msg;
use crate::service::workers::protocol::Payload;

const BUCKET: &str = "agon";
const KEPT_FOR: Duration = Duration::from_secs(3600);
/// Where the server sets no limit.
const USUAL_SIZE: ByteSize = ByteSize::mib(2048);
const CONNECTION_CHECK: Duration = Duration::from_millis(100);
const LONGEST_SILENCE: Duration = Duration::from_secs(20);
/// A message holds 1 MiB, and escapes can double a text.
const LONGEST_IN_MESSAGE: ByteSize = ByteSize::kib(256);
const LARGEST_PAYLOAD: ByteSize = ByteSize::mib(256);

pub struct Files {
    jetstream: jetstream::Context,
    /// By a digest's first letter. Storing a file twice at once would break its readers.
    storing: [tokio::sync::Mutex<()>; 16],
    making: tokio::sync::Mutex<()>,
    bucket: Mutex<Option<ObjectStore>>,
}

/// Why a file was not fetched.
pub enum Miss {
    Absent,
    /// NATS's name for the copy that is cut short, or has another digest.
    Damaged(String),
    Failed(Error),
}

impl Files {
    pub fn new(client: Client) -> Self {
        let mut jetstream = jetstream::new(client);
        jetstream.set_timeout(LONGEST_SILENCE);
        let (storing, making, bucket) = Default::default();
        Self { jetstream, storing, making, bucket }
    }

    /// Unless the store has a copy already, other than the `damaged` one.
    pub async fn store(
        &self,
        digest: &str,
        content: impl AsyncRead + Unpin,
        damaged: Option<&str>,
    ) -> Result<()> {
        self.while_connected(self.put(digest, content, damaged)).await?
    }

    /// Writes the file, of at most `limit` bytes, and checks its digest.
    pub async fn fetch(
        &self,
        digest: &str,
        limit: ByteSize,
        to: impl Write,
        is_cancelled: impl Fn() -> bool,
    ) -> std::result::Result<(), Miss> {
        self.while_connected(self.get(digest, limit, to, is_cancelled))
            .await
            .map_err(Miss::Failed)?
    }

    /// A long text goes through the store.
    pub async fn wrap(&self, json: &[u8]) -> Result<Payload> {
        if json.len() as u64 <= LONGEST_IN_MESSAGE.0 {
            return Ok(Payload::Text(String::from_utf8_lossy(json).into_owned()));
        }
        let digest = blake3::hash(json).to_string();
        self.store(&digest, json, None).await.map(|()| Payload::Stored(digest))
    }

    pub async fn unwrap(&self, payload: Payload) -> Result<Vec<u8>> {
        let digest = match payload {
            Payload::Text(text) => return Ok(text.into_bytes()),
            Payload::Stored(digest) => digest,
        };
        let mut json = Vec::new();
        let fetched = self.fetch(&digest, LARGEST_PAYLOAD, &mut json, || false).await;
        fetched.map(|()| json).map_err(|miss| miss.into_error(&digest))
    }

    /// No answer comes to what was asked over a connection that has ended, so it does not wait.
    async fn while_connected<T>(&self, work: impl Future<Output = T>) -> Result<T> {
        let client = self.jetstream.client();
        let connections = || client.statistics().connects.load(Relaxed);
        let first = connections();
        let ending = async {
            while connections() == first && client.connection_state() == State::Connected {
                sleep(CONNECTION_CHECK).await;
            }
        };
        tokio::select! {
            done = work => Ok(done),
            () = ending => Err(Error::new(Fault::Judge, msg!("nats-disconnected"))),
        }
    }

    async fn put(
        &self,
        digest: &str,
        mut content: impl AsyncRead + Unpin,
        damaged: Option<&str>,
    ) -> Result<()> {
        let _turn =
            self.storing[digest.bytes().next().map_or(0, |one| one as usize % 16)].lock().await;
        let bucket = self.make_bucket().await?;
        if bucket.info(digest).await.is_ok_and(|copy| Some(&*copy.nuid) != damaged) {
            return Ok(());
        }
        bucket.put(digest, &mut content).await.map(drop).map_err(failure)
    }

    async fn get(
        &self,
        digest: &str,
        limit: ByteSize,
        mut to: impl Write,
        is_cancelled: impl Fn() -> bool,
    ) -> std::result::Result<(), Miss> {
        let bucket = self.known_bucket().await.ok_or(Miss::Absent)?;
        let mut object = bucket.get(digest).await.map_err(|cause| match cause.kind() {
            GetErrorKind::TimedOut => Miss::Failed(failure(cause)),
            _ => Miss::Absent,
        })?;
        let copy = object.info.nuid.clone();
        let (mut hasher, mut buffer) = (blake3::Hasher::new(), vec![0; 128 << 10]);
        while hasher.count() <= limit.0 && !is_cancelled() {
            let Ok(Ok(length)) = timeout(LONGEST_SILENCE, object.read(&mut buffer)).await else {
                break;
            };
            if length == 0 {
                let is_right = hasher.finalize().to_hex().as_str() == digest;
                return if is_right { Ok(()) } else { Err(Miss::Damaged(copy)) };
            }
            hasher.update(&buffer[..length]);
            to.write_all(&buffer[..length]).map_err(|cause| Miss::Failed(cause.into()))?;
        }
        Err(Miss::Damaged(copy))
    }

    /// It is only a name, so it stays good when the store is wiped and made again.
    async fn known_bucket(&self) -> Option<ObjectStore> {
        if let Some(known) = self.bucket.lock().ok()?.clone() {
            return Some(known);
        }
        let found = self.jetstream.get_object_store(BUCKET).await.ok();
        self.bucket.lock().ok()?.clone_from(&found);
        found
    }

    /// As `create_object_store` does, but that one refuses new files once it is full.
    async fn make_bucket(&self) -> Result<ObjectStore> {
        // NATS reserves the room for each of two that are made at once, and has room for one.
        let _turn = self.making.lock().await;
        if let Ok(bucket) = self.jetstream.get_object_store(BUCKET).await {
            return Ok(bucket);
        }
        // `query_account` expects fields that NATS 2.9 does not send.
        let account: Value = self.jetstream.request("INFO", &json!({})).await.map_err(failure)?;
        let limit = account["limits"]["max_storage"].as_i64().filter(|limit| *limit > 0);
        let config = stream::Config {
            name: format!("OBJ_{BUCKET}"),
            subjects: vec![format!("$O.{BUCKET}.C.>"), format!("$O.{BUCKET}.M.>")],
            // NATS counts a chunk against the account before it drops the oldest.
            max_bytes: limit.map_or(USUAL_SIZE.0 as i64, |limit| limit / 8 * 7),
            max_age: KEPT_FOR,
            discard: DiscardPolicy::Old,
            allow_rollup: true,
            allow_direct: true,
            ..Default::default()
        };
        let made = self.jetstream.create_stream(config).await;
        // Another process may have made it first.
        let found = self.jetstream.get_object_store(BUCKET).await;
        found.map_err(|missing| made.map_or_else(failure, |_| failure(missing)))
    }
}

impl Miss {
    pub fn into_error(self, digest: &str) -> Error {
        match self {
            Self::Failed(error) => error,
            Self::Absent | Self::Damaged(_) => {
                Error::new(Fault::Judge, msg!("nats-file-lost", digest))
            }
        }
    }
}
