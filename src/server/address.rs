//! The values in a request's path and query. Unlike axum's extractors of the same names, these say
//! what is wrong with a value in the request's language.

use std::fmt::{self, Display};
use std::ops::Deref;

use agon_judge::{Error, Locale, Message};
use axum::extract::FromRequestParts;
use axum::extract::path::ErrorKind;
use axum::extract::rejection::PathRejection;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use serde::de::value::MapDeserializer;
use serde::de::{DeserializeOwned, Deserializer, IntoDeserializer, Visitor};

use super::call::{Call, refused};
use crate::messages::{abridged, msg};

/// How much of a bad value a message quotes.
const MOST_QUOTED: usize = 30;

/// The parts of the path that the route names. The only numbers among them are submissions'.
pub struct Path<T>(pub T);

/// The parameters after the `?`. Those that `T` does not have, such as `lang`, are ignored.
pub struct Query<T>(pub T);

impl<T: DeserializeOwned + Send, S: Send + Sync> FromRequestParts<S> for Path<T> {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Response> {
        let failure = match axum::extract::Path::from_request_parts(parts, state).await {
            Ok(axum::extract::Path(values)) => return Ok(Self(values)),
            Err(PathRejection::FailedToDeserializePathParams(failure)) => failure,
            Err(other) => return Err(other.into_response()),
        };
        let cause = match failure.kind() {
            ErrorKind::ParseError { value, .. } | ErrorKind::ParseErrorAtIndex { value, .. } => {
                msg!("address-not-submission", value = abridged(value, MOST_QUOTED))
            }
            ErrorKind::InvalidUtf8InPathParam { .. } => msg!("address-not-text"),
            _ => return Err(failure.into_response()),
        };
        Err(refuse(parts, &cause))
    }
}

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Query<T> {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Response> {
        let pairs = axum::extract::Query::<Vec<(String, String)>>::try_from_uri(&parts.uri);
        let pairs = pairs.map_err(IntoResponse::into_response)?.0;
        let parameters = pairs.iter().map(|(name, value)| (&**name, Parameter { name, value }));
        let read = T::deserialize(MapDeserializer::new(parameters));
        read.map(Self).map_err(|BadQuery(cause)| refuse(parts, &cause))
    }
}

impl<T> Deref for Query<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

fn refuse(parts: &Parts, cause: &Message) -> Response {
    let locale = parts.extensions.get::<Call>().map_or(Locale::En, |call| call.context.locale);
    refused(Error::user(msg!("address-bad", cause = cause.text(locale))).into(), locale)
}

/// One `name=value`, which can be read as text, a whole number or a truth value.
struct Parameter<'a> {
    name: &'a str,
    value: &'a str,
}

impl Parameter<'_> {
    fn number(&self, most: u64) -> Result<u64, BadQuery> {
        let number = self.value.parse().ok().filter(|number| *number <= most);
        let value = abridged(self.value, MOST_QUOTED);
        number.ok_or_else(|| BadQuery(msg!("address-not-number", name = self.name, value, most)))
    }
}

impl<'de> Deserializer<'de> for Parameter<'_> {
    type Error = BadQuery;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, BadQuery> {
        visitor.visit_str(self.value)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, BadQuery> {
        visitor.visit_some(self)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, BadQuery> {
        let value = abridged(self.value, MOST_QUOTED);
        let bad = |_| BadQuery(msg!("address-not-boolean", name = self.name, value));
        visitor.visit_bool(self.value.parse().map_err(bad)?)
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, BadQuery> {
        visitor.visit_u64(self.number(u32::MAX.into())?)
    }

    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, BadQuery> {
        visitor.visit_u64(self.number(u64::MAX)?)
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 f32 f64 char str string bytes byte_buf unit unit_struct
        newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

impl IntoDeserializer<'_, BadQuery> for Parameter<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

struct BadQuery(Message);

impl serde::de::Error for BadQuery {
    /// Serde's own words would be in English, and about Rust's types.
    fn custom<T: Display>(_: T) -> Self {
        Self(msg!("address-other"))
    }

    fn missing_field(name: &'static str) -> Self {
        Self(msg!("address-missing", name))
    }

    fn duplicate_field(name: &'static str) -> Self {
        Self(msg!("address-repeated", name))
    }
}

impl Display for BadQuery {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0.text(Locale::En))
    }
}

impl fmt::Debug for BadQuery {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        Display::fmt(self, formatter)
    }
}

impl std::error::Error for BadQuery {}
