//! Keeps one client from guessing passwords, or from using up the server.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::messages::{abridged, msg};
use crate::record::database::UserId;
use crate::service::refusal::{Reason, Refusable};

/// Of one student's requests that may have a body.
const CHANGES_AT_ONCE: usize = 4;
/// Past this many, keys that have been quiet are forgotten.
const MOST_KEYS: usize = 10_000;
const LONGEST_KEY: usize = 40;

pub struct Limits {
    /// By address and username, so that a student cannot lock a classmate out from elsewhere.
    guesses: DefaultKeyedRateLimiter<(IpAddr, String)>,
    /// A whole school may share one address.
    sign_ins: DefaultKeyedRateLimiter<IpAddr>,
    joins: DefaultKeyedRateLimiter<IpAddr>,
    requests: DefaultKeyedRateLimiter<UserId>,
    changes: DefaultKeyedRateLimiter<UserId>,
    changing: Mutex<HashMap<UserId, Arc<Semaphore>>>,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            guesses: limiter(15, Duration::from_secs(10)),
            sign_ins: limiter(1000, Duration::from_millis(200)),
            joins: limiter(100, Duration::from_secs(10)),
            requests: limiter(1000, Duration::from_millis(10)),
            changes: limiter(300, Duration::from_millis(200)),
            changing: Mutex::default(),
        }
    }
}

impl Limits {
    pub fn check_guess(&self, client: IpAddr, username: &str) -> Refusable<()> {
        check(&self.sign_ins, &client)?;
        check(&self.guesses, &(client, abridged(&username.trim().to_lowercase(), LONGEST_KEY)))
    }

    pub fn check_join(&self, client: IpAddr) -> Refusable<()> {
        check(&self.joins, &client)
    }

    /// Waits while the student is asking too fast.
    pub async fn pace(&self, student: UserId) {
        self.requests.until_key_ready(&student).await;
    }

    /// The permit must live until the request is answered.
    pub async fn admit_change(&self, student: UserId) -> Refusable<Option<OwnedSemaphorePermit>> {
        check(&self.changes, &student)?;
        let places = {
            let mut all = self.changing.lock().unwrap_or_else(PoisonError::into_inner);
            Arc::clone(all.entry(student).or_insert_with(|| Semaphore::new(CHANGES_AT_ONCE).into()))
        };
        Ok(places.acquire_owned().await.ok())
    }
}

/// It allows a `burst` at once, and then one more each `period`.
fn limiter<K: Clone + Eq + Hash>(burst: u32, period: Duration) -> DefaultKeyedRateLimiter<K> {
    let quota = Quota::with_period(period).zip(NonZeroU32::new(burst));
    let (quota, burst) = quota.expect("neither is zero");
    RateLimiter::keyed(quota.allow_burst(burst))
}

fn check<K: Clone + Eq + Hash>(limiter: &DefaultKeyedRateLimiter<K>, key: &K) -> Refusable<()> {
    if limiter.len() > MOST_KEYS {
        limiter.retain_recent();
    }
    limiter.check_key(key).map_err(|_| Reason::Busy.because(msg!("class-too-fast")))
}
