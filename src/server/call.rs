//! What a handler is given, and how a use case's result becomes a response.

use std::time::Duration;

use agon_judge::{ByteSize, Error, Fault, Locale};
use axum::Json;
use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::messages::msg;
use crate::service::context::Context;
use crate::service::refusal::{ErrorView, Reason, Refusable, Refusal, malformed, parse_json};

pub const LARGEST_BODY: ByteSize = ByteSize::mib(16);
/// For each MiB of a body that is begun, since a forwarded port may be slow.
const BODY_TIME: Duration = Duration::from_secs(10);

/// A request that the guard has admitted, with the context in its language.
#[derive(Clone)]
pub struct Call(pub Context);

/// A JSON body, of bounded size, that came in time. No form on another site can send one.
pub struct Body(Bytes);

/// A use case with its arguments. It may block.
pub trait Work<T>: FnOnce(&Context) -> Refusable<T> + Send + 'static {}

impl<T, F: FnOnce(&Context) -> Refusable<T> + Send + 'static> Work<T> for F {}

impl Call {
    /// Runs `work` where it may block.
    pub async fn run<T: Send + 'static>(self, work: impl Work<T>) -> Result<T, Response> {
        let locale = self.0.locale;
        let done = tokio::task::spawn_blocking(move || work(&self.0)).await;
        let done = done.unwrap_or_else(|_| Err(Error::new(Fault::Judge, msg!("serve-bug")).into()));
        done.map_err(|refusal| refused(refusal, locale))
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
    /// The guard puts these into words.
    type Rejection = StatusCode;

    async fn from_request(request: Request, _: &S) -> Result<Self, StatusCode> {
        let kind = request.headers().get(header::CONTENT_TYPE).and_then(|kind| kind.to_str().ok());
        let kind = kind.and_then(|kind| kind.split(';').next()).unwrap_or_default();
        if !kind.trim().eq_ignore_ascii_case("application/json") {
            return Err(StatusCode::UNSUPPORTED_MEDIA_TYPE);
        }
        let length = request.headers().get(header::CONTENT_LENGTH);
        let length = length.and_then(|length| length.to_str().ok()?.parse().ok());
        let length = length.unwrap_or(u64::MAX).min(LARGEST_BODY.0);
        let allowed = BODY_TIME * (1 + (length >> 20) as u32);
        let reading = axum::body::to_bytes(request.into_body(), LARGEST_BODY.0 as usize);
        let in_time = tokio::time::timeout(allowed, reading).await;
        let bytes = in_time.map_err(|_| StatusCode::REQUEST_TIMEOUT)?;
        bytes.map(Self).map_err(|_| StatusCode::PAYLOAD_TOO_LARGE)
    }
}

impl Body {
    pub fn text(&self) -> agon_judge::Result<&str> {
        str::from_utf8(&self.0).map_err(|error| malformed(&error))
    }

    pub fn read<T: DeserializeOwned>(&self) -> agon_judge::Result<T> {
        parse_json(self.text()?)
    }
}
