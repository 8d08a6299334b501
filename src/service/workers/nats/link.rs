//! A connection to the NATS server, and the work queue on it.

use std::time::Duration;

use agon_judge::{ByteSize, Error, Fault, Result};
use async_nats::connection::State;
use async_nats::jetstream::consumer::{PullConsumer, pull};
use async_nats::jetstream::stream::{self, RetentionPolicy, StorageType};
use async_nats::{
    Client, ConnectError, ConnectErrorKind, ConnectOptions, Event, Subscriber, jetstream,
};
use futures_util::StreamExt;
use serde::Serialize;
use tokio::time::timeout;

use super::address::{NatsAddress, PASSWORD_VARIABLE};
use super::failure::failure;
use super::files::Files;
use crate::messages::msg;
use crate::service::context::Context;
use crate::service::workers::protocol::{self, Id};

const QUEUE: &str = "AGON_JOBS";
const QUEUE_SIZE: ByteSize = ByteSize::mib(96);
/// By then a job's sender has given it to another worker, and a silent worker is gone.
const STALE_AFTER: Duration = Duration::from_secs(30);
const ANSWER_TIME: Duration = Duration::from_secs(3);
/// A pull that NATS has forgotten in a restart is noticed this soon.
const PULL_TIME: Duration = Duration::from_secs(1);
pub const RECONNECT_PAUSE: Duration = Duration::from_millis(500);

/// It reconnects by itself, for as long as it lives.
pub struct Link {
    pub client: Client,
    jetstream: jetstream::Context,
    pub files: Files,
}

impl Link {
    /// A [`Fault::User`] is one that trying again cannot mend.
    pub async fn connect(context: &Context, address: &NatsAddress) -> Result<Self> {
        if let Some(file) = &address.certificate {
            std::fs::read(file).map_err(|error| Error::unreadable(file, &error))?;
        }
        // On a slow network, a roll call must not wait behind a test that is on its way. For the
        // same reason, only the other connection can tell soon that the network has failed.
        let for_files = connect(address, address.options()).await?;
        let files = Files::new(for_files.clone());
        let follow = move |event| {
            let for_files = for_files.clone();
            async move {
                if matches!(event, Event::Disconnected) {
                    let _ = for_files.force_reconnect().await;
                }
            }
        };
        let watchful = address.options().ping_interval(ANSWER_TIME).event_callback(follow);
        let client = connect(address, watchful).await?;
        if !client.server_info().auth_required {
            if !address.is_on_this_machine() {
                return Err(Error::user(msg!("nats-open", address)));
            }
            context.warn(msg!("nats-open", address), None);
        }
        if !client.server_info().jetstream {
            return Err(Error::user(msg!("nats-no-jetstream", address)));
        }
        let mut jetstream = jetstream::new(client.clone());
        jetstream.set_timeout(ANSWER_TIME);
        Ok(Self { client, jetstream, files })
    }

    pub fn is_up(&self) -> bool {
        self.client.connection_state() == State::Connected
    }

    /// Makes the queue if it is missing, as it is whenever NATS has been restarted.
    pub async fn queue(&self) -> Result<stream::Stream> {
        let config = stream::Config {
            name: QUEUE.to_owned(),
            subjects: vec![protocol::jobs_of("*")],
            retention: RetentionPolicy::WorkQueue,
            // A queue in a file can come back wrong after a kill, and no job needs to outlast one.
            storage: StorageType::Memory,
            max_bytes: QUEUE_SIZE.0 as i64,
            max_age: STALE_AFTER,
            ..Default::default()
        };
        self.jetstream.get_or_create_stream(config).await.map_err(failure)
    }

    pub async fn enqueue(&self, worker: &Id, job: &impl Serialize) -> Result<()> {
        let sent = self.jetstream.publish(protocol::jobs_of(worker), json(job).into()).await;
        sent.map_err(failure)?.await.map(drop).map_err(failure)
    }

    /// The part of the queue that holds one worker's jobs.
    pub async fn consumer(&self, worker: &Id) -> Result<PullConsumer> {
        let config = pull::Config {
            durable_name: Some(worker.to_string()),
            filter_subject: protocol::jobs_of(worker),
            inactive_threshold: STALE_AFTER,
            ..Default::default()
        };
        self.queue().await?.create_consumer(config).await.map_err(failure)
    }

    pub async fn subscribe(&self, subject: String) -> Result<Subscriber> {
        self.client.subscribe(subject).await.map_err(failure)
    }

    /// It may be lost, as any message may.
    pub async fn publish(&self, subject: String, message: &impl Serialize) {
        // Or they would pile up, and all arrive when they are no longer true.
        if self.is_up() {
            let sending = self.client.publish(subject, json(message).into());
            let _ = timeout(ANSWER_TIME, sending).await;
        }
    }

    /// Waits a little for what was published to leave this process.
    pub async fn flush(&self) {
        let _ = timeout(RECONNECT_PAUSE, self.client.flush()).await;
    }

    /// A worker's next job, if one comes soon. `consumer` is that worker's.
    pub async fn dequeue(
        &self,
        worker: &Id,
        consumer: &PullConsumer,
    ) -> Result<Option<jetstream::Message>> {
        let next = async {
            let pull = consumer.batch().max_messages(1).expires(PULL_TIME);
            let Some(message) = pull.messages().await.map_err(failure)?.next().await else {
                return Ok(None);
            };
            let message = message.map_err(failure)?;
            // From here on, its sender follows it by the roll calls.
            message.ack().await.map_err(failure)?;
            Ok(Some(message))
        };
        match timeout(2 * PULL_TIME, next).await {
            Ok(answer) => answer,
            // NATS 2.9 says nothing if a restart has taken the consumer, and now and then even if
            // it is there.
            Err(_) => self.consumer(worker).await.map(|_| None),
        }
    }
}

pub fn json(message: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(message).expect("a message is made of strings and numbers")
}

async fn connect(address: &NatsAddress, options: ConnectOptions) -> Result<Client> {
    let pause = |attempts| if attempts <= 1 { Duration::ZERO } else { RECONNECT_PAUSE };
    let options = options.reconnect_delay_callback(pause);
    let options = options.connection_timeout(ANSWER_TIME).ignore_discovered_servers();
    options.connect(address.server.clone()).await.map_err(|cause| refusal(address, &cause))
}

fn refusal(address: &NatsAddress, cause: &ConnectError) -> Error {
    use tokio_rustls::rustls;
    let io = std::error::Error::source(cause).and_then(|one| one.downcast_ref::<std::io::Error>());
    let is_tls = io.and_then(|io| io.get_ref()).is_some_and(|inner| inner.is::<rustls::Error>());
    match cause.kind() {
        ConnectErrorKind::Authentication | ConnectErrorKind::AuthorizationViolation => {
            Error::user(msg!("nats-password-refused", address, variable = PASSWORD_VARIABLE))
        }
        kind if is_tls || kind == ConnectErrorKind::Tls => {
            Error::user(msg!("nats-tls-failed", address, cause))
        }
        _ => Error::new(Fault::Judge, msg!("nats-unreachable", address, cause)),
    }
}
