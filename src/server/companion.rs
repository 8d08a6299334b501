//! Takes the extension's posts, and refuses those that a web page could make.
//!
//! A page can post to this machine, but its browser then names it in `Origin`, and sends JSON only
//! after asking leave, which is never given. A page whose own name has been pointed at this machine
//! is no longer foreign to its browser, but shows that name in `Host`.

use std::net::TcpListener;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use agon_judge::{ByteSize, Message, Result};
use axum::Router;
use axum::body::{Body, Bytes};
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use tokio::runtime::Handle;
use tokio::sync::{Semaphore, oneshot};
use tokio::task::JoinHandle;
use tokio::time::timeout;

use super::connections::Connections;
use crate::messages::msg;

const MAX_BODY: ByteSize = ByteSize::mib(16);
const BODIES_AT_ONCE: usize = 8;
const BODY_TIME: Duration = Duration::from_secs(10);
/// For the last reply to go out.
const STOP_TIME: Duration = Duration::from_secs(1);
const EXTENSIONS: [&str; 3] =
    ["chrome-extension://", "moz-extension://", "safari-web-extension://"];

pub enum Arrival {
    /// The reply is the error, if there was one.
    Post {
        body: Bytes,
        reply: oneshot::Sender<Option<String>>,
    },
    Refused(Message),
}

pub struct Server {
    pub port: u16,
    pub arrivals: mpsc::Receiver<Arrival>,
    stop: oneshot::Sender<()>,
    task: JoinHandle<()>,
}

struct Shared {
    port: u16,
    arrivals: mpsc::Sender<Arrival>,
    room: Semaphore,
}

impl Server {
    /// It runs on the runtime that waits for signals.
    pub fn start(listener: TcpListener) -> Result<Self> {
        let port = listener.local_addr()?.port();
        let (sender, arrivals) = mpsc::channel();
        let (stop, stopped) = oneshot::channel();
        let shared = Shared { port, arrivals: sender, room: Semaphore::new(BODIES_AT_ONCE) };
        let router =
            Router::new().route("/", axum::routing::post(receive)).with_state(Arc::new(shared));
        let mut connections = Connections::new(listener, router)?;
        let task = tokio::spawn(async move {
            connections.serve_until(stopped).await;
            connections.finish().await;
        });
        Ok(Self { port, arrivals, stop, task })
    }

    pub fn stop(self) {
        drop((self.stop, self.arrivals));
        let _ = Handle::current().block_on(async { timeout(STOP_TIME, self.task).await });
    }
}

async fn receive(
    State(shared): State<Arc<Shared>>,
    headers: HeaderMap,
    body: Body,
) -> (StatusCode, String) {
    let refuse = |status, reason| {
        let _ = shared.arrivals.send(Arrival::Refused(reason));
        (status, String::new())
    };
    let text = |name| {
        headers.get(name).map(|value| String::from_utf8_lossy(value.as_bytes()).to_lowercase())
    };
    let is_local = |host: String| {
        ["localhost", "127.0.0.1"].iter().any(|name| host == format!("{name}:{}", shared.port))
    };
    let is_extension = |origin: String| EXTENSIONS.iter().any(|scheme| origin.starts_with(scheme));
    let is_json = |kind: String| kind.split(';').next().map(str::trim) == Some("application/json");
    if !text(header::HOST).is_some_and(is_local) || !text(header::ORIGIN).is_none_or(is_extension) {
        return refuse(StatusCode::FORBIDDEN, msg!("listen-refused-page"));
    } else if !text(header::CONTENT_TYPE).is_some_and(is_json) {
        return refuse(StatusCode::UNSUPPORTED_MEDIA_TYPE, msg!("listen-refused-type"));
    }
    let too_large =
        || refuse(StatusCode::PAYLOAD_TOO_LARGE, msg!("listen-refused-size", limit = MAX_BODY));
    if text(header::CONTENT_LENGTH).and_then(|length| length.parse().ok()) > Some(MAX_BODY.0) {
        return too_large();
    }
    let _room = shared.room.acquire().await;
    let body = match timeout(BODY_TIME, axum::body::to_bytes(body, MAX_BODY.0 as usize)).await {
        Ok(Ok(body)) => body,
        Ok(Err(_)) => return too_large(),
        Err(_) => return (StatusCode::REQUEST_TIMEOUT, String::new()),
    };
    // The extension hangs up after half a second. The problem is written all the same.
    let (reply, replied) = oneshot::channel();
    let _ = shared.arrivals.send(Arrival::Post { body, reply });
    match replied.await {
        Ok(None) => (StatusCode::OK, String::new()),
        Ok(Some(error)) => (StatusCode::UNPROCESSABLE_ENTITY, error),
        Err(_) => (StatusCode::SERVICE_UNAVAILABLE, String::new()),
    }
}
