//! What a handler works with: the server, and the application in the request's language.

use std::sync::Arc;
use std::time::Duration;

use agon_judge::{ByteSize, Error, Fault, Locale, Problem, Report};
use axum::Json;
use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Server;
use super::refusal::{Outcome, Refusal};
use crate::messages::msg;
use crate::record::{Entry, Record, SourceAndReport, Standing};
use crate::service::context::App;

pub const LARGEST_BODY: ByteSize = ByteSize::mib(16);
/// For each MiB of a body that is begun, since a forwarded port may be slow.
const BODY_TIME: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub struct Context {
    pub server: Arc<Server>,
    pub app: App,
}

/// A JSON body, of bounded size, that came in time. No form on another site can send one.
pub struct Body(Bytes);

impl Context {
    /// A `locale` that is not known is the server's own.
    pub fn new(server: &Arc<Server>, locale: Option<&str>) -> Self {
        let mut app = server.app.clone();
        let asked = Locale::ALL.into_iter().find(|known| Some(known.code()) == locale);
        app.locale = asked.unwrap_or(app.locale);
        Self { server: Arc::clone(server), app }
    }

    /// Runs `work` where it may block.
    pub async fn blocking<T: Send + 'static>(
        self,
        work: impl FnOnce(&Self) -> Outcome<T> + Send + 'static,
    ) -> Outcome<T> {
        let done = tokio::task::spawn_blocking(move || work(&self)).await;
        done.unwrap_or_else(|_| Err(Error::new(Fault::Judge, msg!("serve-bug")).into()))
    }

    /// Answers with what `work` gives. It may block.
    pub async fn respond<T: IntoResponse>(
        self,
        work: impl FnOnce(&Self) -> Outcome<T> + Send + 'static,
    ) -> Response {
        let locale = self.app.locale;
        let done = self.blocking(|context| work(context).map(T::into_response)).await;
        done.unwrap_or_else(|refusal| refusal.response(locale))
    }

    pub async fn json<T: Serialize>(
        self,
        work: impl FnOnce(&Self) -> Outcome<T> + Send + 'static,
    ) -> Response {
        self.respond(|context| work(context).map(Json)).await
    }

    /// By its id alone: a request never names a path.
    pub fn problem(&self, id: &str) -> Outcome<Problem> {
        let is_id = !id.is_empty() && !id.contains('/') && !id.starts_with('.');
        let folder = is_id.then(|| self.app.library.shelved(id)).flatten();
        let folder = folder.ok_or_else(|| Refusal::missing(msg!("serve-no-problem", name = id)))?;
        let mut problem = Problem::load(folder)?;
        problem.rules.exam |= self.server.exam;
        Ok(problem)
    }

    pub fn entry(&self, id: u32) -> Outcome<Entry> {
        let found = self.server.record.submissions(|reader| reader.find(id))?;
        found.ok_or_else(|| Refusal::missing(msg!("serve-no-submission", id = id)))
    }

    /// A report that was recorded in full is cut down while its problem gives exam feedback.
    pub fn submission(&self, id: u32) -> Outcome<(Entry, SourceAndReport<Report>)> {
        let entry = self.entry(id)?;
        let mut content = self.server.record.submissions(|reader| reader.report(&entry))?;
        if self.problem(&entry.problem).map_or(self.server.exam, |problem| problem.rules.exam) {
            content.report.conceal_hidden_tests();
        }
        Ok((entry, content))
    }

    /// For a page that is of use without the record too. The course's page reports the fault.
    pub fn standing(&self) -> Standing {
        self.server.record.read(Record::standing).unwrap_or_default()
    }
}

impl<S: Sync> FromRequestParts<S> for Context {
    type Rejection = StatusCode;

    /// The guard put it there.
    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, StatusCode> {
        parts.extensions.remove().ok_or(StatusCode::FORBIDDEN)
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
    pub fn text(&self) -> Outcome<&str> {
        str::from_utf8(&self.0).map_err(|error| malformed(&error))
    }

    pub fn read<T: DeserializeOwned>(&self) -> Outcome<T> {
        parse(self.text()?)
    }
}

pub fn parse<T: DeserializeOwned>(json: &str) -> Outcome<T> {
    serde_json::from_str(json.trim_start_matches('\u{feff}')).map_err(|error| malformed(&error))
}

pub fn malformed(cause: &dyn std::fmt::Display) -> Refusal {
    // A parser's message may quote the whole of a huge value.
    let cause: String = cause.to_string().chars().take(200).collect();
    Error::user(msg!("serve-malformed", cause = cause)).into()
}
