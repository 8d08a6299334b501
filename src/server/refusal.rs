//! Why a request was not served, with its HTTP status.

use agon_judge::{Error, Fault, Locale, Message};
use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::json;

pub type Outcome<T> = Result<T, Refusal>;

pub struct Refusal {
    status: StatusCode,
    error: Error,
}

impl Refusal {
    pub fn new(status: StatusCode, message: Message) -> Self {
        Self { status, error: Error::user(message) }
    }

    pub fn missing(message: Message) -> Self {
        Self::new(StatusCode::NOT_FOUND, message)
    }

    pub fn forbidden(message: Message) -> Self {
        Self::new(StatusCode::FORBIDDEN, message)
    }

    pub fn text(&self, locale: Locale) -> String {
        self.error.text(locale)
    }

    pub fn response(self, locale: Locale) -> Response {
        let mut document = json!({ "error": self.text(locale) });
        if self.error.fault() != Fault::User {
            document["verdict"] = "JE".into();
        }
        (self.status, Json(document)).into_response()
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        let status = match error.fault() {
            Fault::User => StatusCode::BAD_REQUEST,
            _ => StatusCode::INTERNAL_SERVER_ERROR,
        };
        Self { status, error }
    }
}

impl From<std::io::Error> for Refusal {
    fn from(error: std::io::Error) -> Self {
        Error::from(error).into()
    }
}
