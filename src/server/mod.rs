//! The web page's server: a JSON API over what the commands use, and the page's own files.
//!
//! Every request passes [`guard`] first. Handlers do their work on blocking threads, and students'
//! programs run from the one thread that does the [`jobs`], so pages never wait for a verdict.

mod api;
mod assets;
pub mod companion;
mod connections;
mod context;
mod guard;
mod jobs;
mod peer;
mod presence;
mod refusal;
mod shared_record;

use std::io::{self, Read};
use std::net::TcpListener;
use std::sync::Arc;
use std::time::Duration;

use agon_judge::Result;
use axum::{Router, middleware};
use tokio::runtime::Handle;
use tokio::sync::Mutex;

use self::jobs::Queue;
use self::peer::Owner;
use self::presence::Presence;
use self::shared_record::SharedRecord;
use crate::cli::render;
use crate::messages::say;
use crate::server::connections::Connections;
use crate::service::context::App;

const CANCEL_CHECK: Duration = Duration::from_millis(50);

struct Server {
    app: App,
    /// Whether every problem gives exam feedback, and no help.
    exam: bool,
    /// `None` where the system does not say whose a connection is.
    owner: Option<Owner>,
    presence: Presence,
    record: SharedRecord,
    queue: Queue,
    /// Held by whoever runs programs, so that nothing runs beside a timed one. First come, first served.
    machine: Arc<Mutex<()>>,
}

/// Until `app` is cancelled. It must be called on a blocking thread of the runtime.
pub fn serve(
    app: &App,
    listener: TcpListener,
    exam: bool,
    ready: impl FnOnce() -> Result<()>,
) -> Result<()> {
    let owner = Owner::of(listener.local_addr()?);
    if owner.is_none() {
        render::warn(app, &say!(app, "serve-users-unknown"));
    }
    let (presence, record, queue) =
        (Presence::announce(app)?, SharedRecord::new(app), Queue::default());
    let machine = Arc::default();
    let server =
        Arc::new(Server { app: app.clone(), exam, owner, presence, record, queue, machine });
    if let Err(error) = jobs::resume(&server) {
        crate::record::warn(app, &say!(app, "record-not-read"), &error);
    }
    let routes = Router::new()
        .nest("/api", api::routes())
        .merge(assets::routes())
        .layer(middleware::from_fn_with_state(Arc::clone(&server), guard::admit));
    let mut connections = Connections::new(listener, routes)?;
    ready()?;
    std::thread::scope(|scope| {
        scope.spawn(|| jobs::work(&server));
        Handle::current().block_on(connections.serve_until(cancellation(app)));
        drop(connections);
        server.queue.close();
    });
    Ok(())
}

async fn cancellation(app: &App) {
    while !app.cancel.is_triggered() {
        tokio::time::sleep(CANCEL_CHECK).await;
    }
}

/// 128 random bits, in hexadecimal.
fn token() -> io::Result<String> {
    let mut bytes = [0; 16];
    std::fs::File::open("/dev/urandom")?.read_exact(&mut bytes)?;
    Ok(format!("{:032x}", u128::from_ne_bytes(bytes)))
}
