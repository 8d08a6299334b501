//! The page and its files, all from the executable. The page is the same at every address, and its
//! script draws what the address names.

use std::sync::OnceLock;

use agon_judge::Bundle;
use axum::Router;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use maud::{DOCTYPE, html};

use super::address::Path;
use super::call::{Call, refused};
use crate::messages::{FOR_BROWSER, say};
use crate::service::token::token;

static FILES: Bundle = include!(concat!(env!("OUT_DIR"), "/web.rs"));
const SECTIONS: [&str; 8] =
    ["", "courses", "lessons", "problems", "history", "play", "grundy", "contests"];
const CLASS_SECTIONS: [&str; 2] = ["class", "account"];

/// The nonce is for the style sheet that the editor makes. With no trusted type allowed, no string
/// can become markup.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self' 'nonce-NONCE'; \
    img-src 'self'; font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'";

pub fn routes() -> Router {
    Router::new()
        .route("/assets/{*name}", get(asset))
        .route("/messages.ftl", get(messages))
        .fallback(get(page))
}

async fn page(Call { context, .. }: Call, address: Uri) -> Response {
    let nonce = match token() {
        Ok(nonce) => nonce,
        Err(error) => return refused(error.into(), context.locale),
    };
    let page = html! {
        (DOCTYPE)
        html lang=(context.locale.code()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="color-scheme" content="light dark";
                meta name="style-nonce" nonce=(nonce);
                @if context.record.is_class() { meta name="has-accounts"; }
                title { "Agon" }
                link rel="icon" href="/assets/icon.svg";
                link rel="stylesheet" href="/assets/app.css";
                script type="module" src="/assets/app.js" {}
            }
            body { noscript { (say!(context, "serve-needs-script")) } div #app {} }
        }
    };
    let section = address.path().split('/').nth(1).unwrap_or_default();
    let is_known = SECTIONS.contains(&section)
        || context.record.is_class() && CLASS_SECTIONS.contains(&section);
    let status = if is_known { StatusCode::OK } else { StatusCode::NOT_FOUND };
    let headers = [
        (header::CONTENT_TYPE, "text/html; charset=utf-8".to_owned()),
        (header::CONTENT_SECURITY_POLICY, POLICY.replace("NONCE", &nonce)),
    ];
    (status, headers, page.into_string()).into_response()
}

async fn messages(Call { context, .. }: Call) -> &'static str {
    FOR_BROWSER[context.locale as usize]
}

async fn asset(Path(name): Path<String>, request: HeaderMap) -> Response {
    let Some((_, content)) = FILES.iter().find(|(known, _)| *known == name) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let kind = match name.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("woff2") => "font/woff2",
        _ => "text/plain; charset=utf-8",
    };
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::ETAG, edition()),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    match request.get(header::IF_NONE_MATCH) {
        Some(held) if held == edition() => (StatusCode::NOT_MODIFIED, headers).into_response(),
        _ => (headers, *content).into_response(),
    }
}

/// Changes whenever any file does.
fn edition() -> &'static str {
    static EDITION: OnceLock<String> = OnceLock::new();
    EDITION.get_or_init(|| {
        let mut hasher = blake3::Hasher::new();
        for (_, content) in FILES {
            hasher.update(content);
        }
        format!("\"{}\"", &hasher.finalize().to_hex()[..16])
    })
}
