//! Admits only Agon's own page and the user's own programs, and sets what a browser may do with an answer.
//!
//! | against | check |
//! | --- | --- |
//! | a site whose name was rebound to loopback | `Host` names loopback, unless a class is open to other computers |
//! | another site's scripts, forms and embeds | `Origin` and `Sec-Fetch-Site` |
//! | another user of the machine | the connection's owner, unless a class asks for a password |

use std::net::SocketAddr;

use agon_judge::{Error, Locale, Message};
use axum::extract::{ConnectInfo, Request, State};
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::call::{Call, refused};
use super::class::address::PublicAddress;
use super::peer::Owner;
use crate::messages::msg;
use crate::service::refusal::Reason;

const LOOPBACK_NAMES: [&str; 3] = ["127.0.0.1", "localhost", "[::1]"];

/// Unless the handler has set its own.
const HEADERS: [(&str, &str); 7] = [
    ("content-security-policy", "default-src 'none'; frame-ancestors 'none'; sandbox"),
    ("cache-control", "no-store"),
    ("x-content-type-options", "nosniff"),
    ("x-frame-options", "DENY"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cross-origin-opener-policy", "same-origin"),
];

#[derive(Clone)]
pub enum Audience {
    /// There is none where the system does not say whose a connection is.
    Owner(Option<Owner>),
    Class(PublicAddress),
}

pub async fn admit(
    State((mut call, audience)): State<(Call, Audience)>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let mut query = request.uri().query().unwrap_or_default().split('&');
    let language = query.find_map(|pair| pair.strip_prefix("lang=")).unwrap_or_default();
    call.context = call.context.in_language(language);
    let locale = call.context.locale;
    let forbidden = |why| refused(Reason::Forbidden.because(why), locale);
    let mut response = if let Err(why) = check_site(&request, &audience) {
        forbidden(why)
    } else if matches!(audience, Audience::Owner(Some(owner)) if !owner.admits(peer)) {
        forbidden(msg!("serve-other-user"))
    } else {
        request.extensions_mut().insert(call);
        in_words(next.run(request).await, locale)
    };
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

fn check_site(request: &Request, audience: &Audience) -> Result<(), Message> {
    let headers = request.headers();
    let host = value(headers, "host").unwrap_or_default();
    // Any port, since one that is forwarded may differ.
    let name = host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok());
    let name = name.map_or(host, |(name, _)| name);
    let is_loopback = LOOPBACK_NAMES.iter().any(|known| known.eq_ignore_ascii_case(name));
    let (scheme, proxy) = match audience {
        Audience::Owner(_) if !is_loopback => return Err(msg!("serve-other-host")),
        Audience::Owner(_) => ("http", None),
        Audience::Class(address) if address.is_local() && !is_loopback => {
            return Err(msg!("class-other-host"));
        }
        // A site that is rebound to it gets no cookie, since that belongs to another name.
        Audience::Class(address) => (address.scheme(), address.proxy.as_deref()),
    };
    let is_own_origin = value(headers, "origin").is_none_or(|origin| {
        Some(origin) == proxy || origin.eq_ignore_ascii_case(&format!("{scheme}://{host}"))
    });
    // Any site may link to a page, which holds no data and changes nothing.
    let follows_link = request.method() == Method::GET
        && value(headers, "sec-fetch-dest") == Some("document")
        && !request.uri().path().starts_with("/api");
    let is_own_site =
        matches!(value(headers, "sec-fetch-site"), None | Some("same-origin" | "none"));
    if is_own_origin && (is_own_site || follows_link) {
        Ok(())
    } else {
        Err(msg!("serve-other-site"))
    }
}

/// One that is repeated or unreadable is empty, which no check accepts.
fn value<'h>(headers: &'h HeaderMap, name: &str) -> Option<&'h str> {
    let mut values = headers.get_all(name).iter();
    let first = values.next()?.to_str().ok();
    Some(first.filter(|_| values.next().is_none()).unwrap_or_default())
}

/// Gives the refusals of the router and the extractors the form of all the others.
fn in_words(response: Response, locale: Locale) -> Response {
    let status = response.status();
    let kind = value(response.headers(), header::CONTENT_TYPE.as_str());
    if !status.is_client_error() || kind.is_some_and(|kind| !kind.starts_with("text/plain")) {
        return response;
    }
    let message = match status {
        StatusCode::NOT_FOUND | StatusCode::METHOD_NOT_ALLOWED => msg!("serve-no-route"),
        StatusCode::REQUEST_TIMEOUT => msg!("serve-too-slow"),
        StatusCode::UNSUPPORTED_MEDIA_TYPE => msg!("serve-not-json"),
        _ => msg!("address-bad", cause = msg!("address-other").text(locale)),
    };
    (status, refused(Error::user(message).into(), locale)).into_response()
}
