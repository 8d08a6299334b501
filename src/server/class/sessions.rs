//! Sessions, which tower-sessions keeps in a cookie and the class's database.

use std::collections::HashMap;
use std::fmt;

use async_trait::async_trait;
use axum::response::Response;
use serde_json::json;
use time::OffsetDateTime;
use tower_sessions::cookie::SameSite;
use tower_sessions::session::{Id, Record};
use tower_sessions::session_store::{self, SessionStore};
use tower_sessions::{Expiry, Session, SessionManagerLayer};

use super::address::PublicAddress;
use crate::messages::msg;
use crate::record::class::accounts::Account;
use crate::server::call::{Call, Work, refused};
use crate::service::refusal::Refusal;

/// All that a session holds.
const ACCOUNT: &str = "account";

/// With the server's own context.
#[derive(Clone)]
pub struct Store(Call);

/// The cookie goes when the browser is closed, since a school's computers are shared.
pub fn layer(server: Call, address: &PublicAddress) -> SessionManagerLayer<Store> {
    // Browsers send a host's cookies to all its ports, and it may serve two classes.
    SessionManagerLayer::new(Store(server))
        .with_name(format!("agon-{}", address.listening.port()))
        .with_secure(address.is_secure())
        .with_same_site(SameSite::Strict)
        .with_expiry(Expiry::OnSessionEnd)
}

pub async fn account(call: &Call, session: &Session) -> Result<Option<Account>, Response> {
    session.get(ACCOUNT).await.map_err(|_| failure(call))
}

/// With a new id, so that one which somebody planted in the browser is of no use to them.
pub async fn begin(call: &Call, session: &Session, account: &Account) -> Result<(), Response> {
    let begin = async {
        session.flush().await?;
        session.cycle_id().await?;
        session.insert(ACCOUNT, account).await?;
        session.save().await
    };
    begin.await.map_err(|_| failure(call))
}

pub async fn end(call: &Call, session: &Session) -> Result<(), Response> {
    session.flush().await.map_err(|_| failure(call))
}

/// The store has logged its cause.
fn failure(call: &Call) -> Response {
    refused(Refusal::of_judge(msg!("class-fault")), call.context.locale)
}

impl Store {
    async fn run<T: Send + 'static>(&self, work: impl Work<T>) -> session_store::Result<T> {
        self.0.clone().attempt(work).await.map_err(|refusal| {
            self.0.context.warn(msg!("class-log-fault"), Some(refusal.error));
            session_store::Error::Backend(String::new())
        })
    }
}

#[async_trait]
impl SessionStore for Store {
    /// Ids have 128 random bits, so none is looked for first.
    async fn create(&self, record: &mut Record) -> session_store::Result<()> {
        self.save(record).await
    }

    async fn save(&self, record: &Record) -> session_store::Result<()> {
        let Some(user) = record.data.get(ACCOUNT).and_then(|account| account["id"].as_i64()) else {
            return Ok(());
        };
        let (cookie, expires) = (record.id.to_string(), record.expiry_date.unix_timestamp());
        self.run(move |context| Ok(context.record.of(user).save_session(&cookie, expires)?)).await
    }

    async fn load(&self, &id: &Id) -> session_store::Result<Option<Record>> {
        let found = self.run(move |context| Ok(context.record.session(&id.to_string())?)).await?;
        Ok(found.and_then(|(account, expires)| {
            let data = HashMap::from([(ACCOUNT.to_owned(), json!(account))]);
            Some(Record {
                id,
                data,
                expiry_date: OffsetDateTime::from_unix_timestamp(expires).ok()?,
            })
        }))
    }

    async fn delete(&self, &id: &Id) -> session_store::Result<()> {
        self.run(move |context| Ok(context.record.end_session(&id.to_string())?)).await
    }
}

impl fmt::Debug for Store {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Store")
    }
}
