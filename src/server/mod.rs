//! HTTP: authorises a request, parses it, calls a use case, and answers with its view as JSON.
//!
//! Every request passes [`guard`] first. Handlers do their work on blocking threads, and students'
//! programs run from the threads that do the [`Jobs`], so pages never wait for a verdict.

mod address;
mod api;
mod assets;
mod call;
pub mod companion;
mod connections;
mod guard;
mod peer;

use std::net::TcpListener;
use std::sync::Arc;

use agon_judge::Result;
use axum::{Router, middleware};
use tokio::runtime::Handle;

use self::connections::Connections;
use self::peer::Owner;
use crate::messages::msg;
use crate::service::context::{CANCEL_CHECK, Context};
use crate::service::jobs::Jobs;

/// Serves until `context` is cancelled. It must be called on a blocking thread of the runtime.
pub fn serve(
    context: &Context,
    listener: TcpListener,
    ready: impl FnOnce() -> Result<()>,
) -> Result<()> {
    let owner = Owner::of(listener.local_addr()?);
    if owner.is_none() {
        context.warn(msg!("serve-users-unknown"), None);
    }
    let jobs = Arc::new(Jobs::new(context)?);
    let routes = Router::new()
        .nest("/api", api::routes().with_state(Arc::clone(&jobs)))
        .merge(assets::routes())
        .layer(middleware::from_fn_with_state((context.clone(), owner), guard::admit));
    let mut connections = Connections::new(listener, routes)?;
    ready()?;
    std::thread::scope(|scope| {
        scope.spawn(|| jobs.work());
        Handle::current().block_on(connections.serve_until(cancellation(context)));
        drop(connections);
        jobs.close();
    });
    Ok(())
}

async fn cancellation(context: &Context) {
    while !context.cancel.is_triggered() {
        tokio::time::sleep(CANCEL_CHECK).await;
    }
}
