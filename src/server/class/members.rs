//! Signing in and out, and the checks that stand before every other route of a class.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use agon_judge::ByteSize;
use axum::extract::{ConnectInfo, FromRequestParts, Request, State};
use axum::http::request::Parts;
use axum::http::{Method, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use serde_json::Map;
use tokio::sync::Mutex;
use tower_sessions::Session;

use super::address::PublicAddress;
use super::limits::Limits;
use super::sessions;
use crate::messages::{msg, say};
use crate::record::class::accounts::Account;
use crate::server::call::{Body, Call, LARGEST_BODY, Work, refused};
use crate::service::class::accounts::{self, Credentials};
use crate::service::refusal::{Reason, Refusable};

pub const LARGEST_BODY_OF_NOBODY: ByteSize = ByteSize::kib(4);
const LARGEST_BODY_OF_STUDENT: ByteSize = ByteSize::mib(1);
/// Outputs may be handed in.
const LARGEST_JOB_OF_STUDENT: ByteSize = ByteSize::mib(8);
/// The page says whom it was drawn for, since another tab may have signed in as somebody else.
const EXPECTED_USER: &str = "agon-user";

pub struct Entrance {
    address: PublicAddress,
    limits: Limits,
    /// Held while a password is hashed, which takes a core and 46 MiB.
    hashing: Mutex<()>,
}

type Shared = Extension<Arc<Entrance>>;
type Answer<T> = Result<Json<T>, Response>;

/// Where a request really comes from.
pub struct Client(IpAddr);

impl Entrance {
    pub fn new(address: PublicAddress) -> Self {
        Self { address, limits: Limits::default(), hashing: Mutex::new(()) }
    }

    /// Runs `work` if the limit allows, once no other password is being hashed.
    pub async fn hashing<T: Send + 'static>(
        &self,
        call: &Call,
        allowed: Refusable<()>,
        work: impl Work<T>,
    ) -> Result<T, Response> {
        allowed.map_err(|refusal| refused(refusal, call.context.locale))?;
        let _turn = self.hashing.lock().await;
        call.clone().run(work).await
    }
}

/// Lets a request through for whoever is signed in, and for nobody else.
pub async fn require_member(
    State(entrance): State<Arc<Entrance>>,
    mut call: Call,
    session: Session,
    mut request: Request,
    next: Next,
) -> Result<Response, Response> {
    let locale = call.context.locale;
    let expected = request.headers().get(EXPECTED_USER);
    let account = sessions::account(&call, &session).await?;
    let account = account.filter(|account| expected.is_none_or(|id| *id == account.id.to_string()));
    let nobody = || refused(Reason::NotSignedIn.because(msg!("class-not-signed-in")), locale);
    let account = account.ok_or_else(nobody)?;
    let mut _place = None;
    call.largest_body = LARGEST_BODY;
    if !account.is_coach {
        let is_job = request.uri().path() == "/jobs";
        call.largest_body = if is_job { LARGEST_JOB_OF_STUDENT } else { LARGEST_BODY_OF_STUDENT };
        if request.method() == Method::GET {
            entrance.limits.pace(account.id).await;
        } else {
            let admitted = entrance.limits.admit_change(account.id).await;
            _place = admitted.map_err(|refusal| refused(refusal, locale))?;
        }
    }
    call.context = call.context.acting_for(account.into());
    request.extensions_mut().insert(call);
    Ok(next.run(request).await)
}

/// After [`require_member`]. Whoever works alone organises their own timed sets.
pub async fn require_organiser(call: Call, request: Request, next: Next) -> Response {
    if call.context.is_coach() || !call.context.record.is_class() {
        return next.run(request).await;
    }
    refused(Reason::Forbidden.because(msg!("class-coaches-only")), call.context.locale)
}

pub async fn sign_in(
    call: Call,
    entrance: Shared,
    client: Client,
    session: Session,
    body: Body,
) -> Answer<Account> {
    let server = &call.context.app;
    let credentials: Credentials =
        body.read().map_err(|error| refused(error.into(), call.context.locale))?;
    let allowed = entrance.limits.check_guess(client.0, &credentials.username);
    let signing_in =
        entrance.hashing(&call, allowed, move |context| accounts::sign_in(context, &credentials));
    // What was typed is not logged: it may be a password in the wrong box.
    let log_refusal =
        |_: &_| tracing::warn!(client = %client.0, "{}", say!(server, "class-log-refused"));
    begin(&call, &session, signing_in.await.inspect_err(log_refusal)?).await
}

pub async fn join(
    call: Call,
    entrance: Shared,
    client: Client,
    session: Session,
    body: Body,
) -> Answer<Account> {
    let allowed = entrance.limits.check_join(client.0);
    let joining =
        entrance.hashing(&call, allowed, move |context| accounts::join(context, body.read()?));
    begin(&call, &session, joining.await?).await
}

pub async fn change_password(
    call: Call,
    entrance: Shared,
    client: Client,
    session: Session,
    body: Body,
) -> Answer<Account> {
    let username = call.context.member.as_ref().map_or("", |member| &member.username);
    let allowed = entrance.limits.check_guess(client.0, username);
    let changing = entrance
        .hashing(&call, allowed, move |context| accounts::change_password(context, body.read()?));
    begin(&call, &session, changing.await?).await
}

pub async fn sign_out(call: Call, session: Session) -> Answer<Map<String, serde_json::Value>> {
    sessions::end(&call, &session).await.map(|()| Json(Map::new()))
}

pub async fn own_account(call: Call) -> Response {
    Json(call.context.member).into_response()
}

async fn begin(call: &Call, session: &Session, account: Account) -> Answer<Account> {
    sessions::begin(call, session, &account).await?;
    tracing::info!(user = account.id, "{}", say!(call.context.app, "class-log-signed-in"));
    Ok(Json(account))
}

impl<S: Sync> FromRequestParts<S> for Client {
    type Rejection = StatusCode;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, StatusCode> {
        let entrance = parts.extensions.get::<Arc<Entrance>>();
        let found = entrance.zip(parts.extensions.get::<ConnectInfo<SocketAddr>>());
        let (entrance, peer) = found.ok_or(StatusCode::FORBIDDEN)?;
        Ok(Self(entrance.address.client(peer.0, &parts.headers)))
    }
}
