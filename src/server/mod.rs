//! HTTP: authorises a request, parses it, calls a use case, and answers with its view as JSON.
//!
//! Every request passes [`guard`] first. Handlers do their work on blocking threads, and students'
//! programs run from the threads that do the [`Jobs`], so pages never wait for a verdict.

mod address;
mod api;
mod assets;
mod call;
pub mod class;
pub mod companion;
mod connections;
mod guard;
mod peer;

use std::net::TcpListener;
use std::sync::Arc;

use agon_judge::Result;
use axum::{Router, middleware};
use tokio::runtime::Handle;
use tokio_rustls::TlsAcceptor;

use self::call::Call;
use self::class::address::PublicAddress;
use self::class::members::{Entrance, LARGEST_BODY_OF_NOBODY};
use self::class::sessions;
use self::connections::Connections;
use self::guard::Audience;
use self::peer::Owner;
use crate::messages::msg;
use crate::service::context::{CANCEL_CHECK, Context};
use crate::service::jobs::Jobs;
use crate::service::workers::dispatch::Dispatcher;

/// Serves one user until `context` is cancelled. It must be called on a blocking thread of the
/// runtime.
pub fn serve(
    context: &Context,
    listener: TcpListener,
    ready: impl FnOnce() -> Result<()>,
) -> Result<()> {
    let owner = Owner::of(listener.local_addr()?);
    if owner.is_none() {
        context.warn(msg!("serve-users-unknown"), None);
    }
    let jobs = Arc::new(Jobs::new(context, None)?);
    let api = api::of_lone_student().with_state(Arc::clone(&jobs));
    let routes = guarded(api, Call::new(context.clone()), Audience::Owner(owner));
    run(context, &jobs, Connections::new(listener, routes)?, ready)
}

/// As [`serve`], for the class whose record `context` has.
pub fn serve_class(
    context: &Context,
    (listener, tls): (TcpListener, Option<TlsAcceptor>),
    address: PublicAddress,
    dispatcher: Option<Arc<Dispatcher>>,
    ready: impl FnOnce() -> Result<()>,
) -> Result<()> {
    let jobs = Arc::new(Jobs::new(context, dispatcher)?);
    let call = Call::for_many(context.clone(), LARGEST_BODY_OF_NOBODY);
    let api = api::of_class(Entrance::new(address.clone()).into());
    let api = api.layer(sessions::layer(call.clone(), &address)).with_state(Arc::clone(&jobs));
    let routes = guarded(api, call, Audience::Class(address));
    run(context, &jobs, Connections::new(listener, routes)?.for_many(tls), ready)
}

fn guarded(api: Router, call: Call, audience: Audience) -> Router {
    let routes = Router::new().nest("/api", api).merge(assets::routes());
    routes.layer(middleware::from_fn_with_state((call, audience), guard::admit))
}

fn run(
    context: &Context,
    jobs: &Jobs,
    mut connections: Connections,
    ready: impl FnOnce() -> Result<()>,
) -> Result<()> {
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
