//! What a handler is given, and how a use case's result becomes a response.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use agon_judge::{ByteSize, Error, Fault, Locale};
use axum::Json;
use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::sync::Semaphore;

use crate::messages::msg;
use crate::service::context::Context;
use crate::service::refusal::{ErrorView, Reason, Refusable, Refusal, malformed, parse_json};

pub const LARGEST_BODY: ByteSize = ByteSize::mib(16);
/// For each MiB of a body that is begun, since a forwarded port may be slow.
const BODY_TIME: Duration = Duration::from_secs(10);
/// Of a class's requests. Each has a thread and a connection to the database while it works.
const MOST_WORKING: usize = 12;

/// A request that the guard has admitted.
#[derive(Clone)]
pub struct Call {
    /// In the request's language.
    pub context: Context,
    pub largest_body: ByteSize,
    /// Where there is a limit on the requests that work at once.
    places: Option<Arc<Semaphore>>,
}

/// A JSON body, of bounded size, that came in time. No form on another site can send one.
pub struct Body {
    bytes: Bytes,
    /// When its last byte came, however long the request then waits.
    pub arrived: SystemTime,
}

/// A use case with its arguments. It may block.
pub trait Work<T>: FnOnce(&Context) -> Refusable<T> + Send + 'static {}

impl<T, F: FnOnce(&Context) -> Refusable<T> + Send + 'static> Work<T> for F {}

impl Call {
    pub fn new(context: Context) -> Self {
        Self { context, largest_body: LARGEST_BODY, places: None }
    }

    pub fn for_many(context: Context, largest_body: ByteSize) -> Self {
        Self { context, largest_body, places: Some(Semaphore::new(MOST_WORKING).into()) }
    }

    /// Runs `work` where it may block.
    pub async fn attempt<T: Send + 'static>(self, work: impl Work<T>) -> Refusable<T> {
        // Boxed, or tokio's machinery for a task is compiled once more for each route.
        self.attempt_boxed(Box::new(work)).await
    }

    async fn attempt_boxed<T: Send + 'static>(self, work: Box<dyn Work<T>>) -> Refusable<T> {
        let place = match self.places {
            Some(places) => places.acquire_owned().await.ok(),
            None => None,
        };
        let working = tokio::task::spawn_blocking(move || {
            let _place = place;
            work(&self.context)
        });
        working.await.unwrap_or_else(|_| Err(Refusal::of_judge(msg!("serve-bug"))))
    }

    /// As [`Self::attempt`], with a refusal as its response.
    pub async fn run<T: Send + 'static>(self, work: impl Work<T>) -> Result<T, Response> {
        let context = self.context.clone();
        self.attempt(work).await.map_err(|mut refusal| {
            if refusal.error.fault() != Fault::User {
                refusal.error = context.withhold(refusal.error);
            }
            refused(refusal, context.locale)
        })
    }

    /// Answers with what `work` gives.
    pub async fn respond<T: IntoResponse>(self, work: impl Work<T>) -> Response {
        self.run(|context| work(context).map(T::into_response)).await.into_response()
    }

    pub async fn json<T: Serialize>(self, work: impl Work<T>) -> Response {
        self.respond(|context| work(context).map(Json)).await
    }

    /// Answers `{}`, for work that gives nothing.
    pub async fn done(self, work: impl Work<()>) -> Response {
        self.json(|context| work(context).map(|()| serde_json::Map::new())).await
    }
}

pub fn refused(Refusal { reason, error }: Refusal, locale: Locale) -> Response {
    let status = match reason {
        Reason::Failed if error.fault() == Fault::User => StatusCode::BAD_REQUEST,
        Reason::Failed => StatusCode::INTERNAL_SERVER_ERROR,
        Reason::Missing => StatusCode::NOT_FOUND,
        Reason::NotSignedIn => StatusCode::UNAUTHORIZED,
        Reason::Forbidden => StatusCode::FORBIDDEN,
        Reason::Conflict => StatusCode::CONFLICT,
        Reason::Busy => StatusCode::TOO_MANY_REQUESTS,
    };
    (status, Json(ErrorView::of(&error, locale))).into_response()
}

impl<S: Sync> FromRequestParts<S> for Call {
    type Rejection = StatusCode;

    /// The guard put it there.
    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, StatusCode> {
        parts.extensions.get().cloned().ok_or(StatusCode::FORBIDDEN)
    }
}

impl<S: Sync> FromRequest<S> for Body {
    /// The guard puts a bare status into words.
    type Rejection = Response;

    async fn from_request(request: Request, _: &S) -> Result<Self, Response> {
        let call = request.extensions().get::<Call>();
        let (limit, locale) = call
            .map(|call| (call.largest_body, call.context.locale))
            .ok_or_else(|| StatusCode::FORBIDDEN.into_response())?;
        let kind = request.headers().get(header::CONTENT_TYPE).and_then(|kind| kind.to_str().ok());
        let kind = kind.and_then(|kind| kind.split(';').next()).unwrap_or_default();
        if !kind.trim().eq_ignore_ascii_case("application/json") {
            return Err(StatusCode::UNSUPPORTED_MEDIA_TYPE.into_response());
        }
        let length = request.headers().get(header::CONTENT_LENGTH);
        let length = length.and_then(|length| length.to_str().ok()?.parse().ok());
        let length = length.unwrap_or(u64::MAX).min(limit.0);
        let allowed = BODY_TIME * (1 + (length >> 20) as u32);
        let reading = axum::body::to_bytes(request.into_body(), limit.0 as usize);
        let in_time = tokio::time::timeout(allowed, reading).await;
        let bytes = in_time.map_err(|_| StatusCode::REQUEST_TIMEOUT.into_response())?;
        let bytes = bytes.map_err(|_| {
            let refusal = Error::user(msg!("serve-too-large", limit)).into();
            (StatusCode::PAYLOAD_TOO_LARGE, refused(refusal, locale)).into_response()
        })?;
        Ok(Self { bytes, arrived: SystemTime::now() })
    }
}

impl Body {
    pub fn text(&self) -> agon_judge::Result<&str> {
        str::from_utf8(&self.bytes).map_err(|error| malformed(&error))
    }

    pub fn read<T: DeserializeOwned>(&self) -> agon_judge::Result<T> {
        parse_json(self.text()?)
    }
}
