//! The test's own connection to NATS, by which it plays a worker or a sender.

use std::time::Duration;

use async_nats::{Client, ConnectOptions, ServerAddr, Subscriber, jetstream};
use futures_util::StreamExt;
use serde_json::{Value, json};
use tokio::runtime::{Builder, Runtime};
use tokio::sync::oneshot;

use super::Nats;

pub struct Peer {
    pub runtime: Runtime,
    pub client: Client,
}

/// A worker that runs nothing, and stops when this is dropped.
pub struct StandIn(#[expect(dead_code, reason = "dropping it is the signal")] oneshot::Sender<()>);

impl Peer {
    pub fn of(nats: &Nats) -> Self {
        let runtime = Builder::new_current_thread().enable_all().build().unwrap();
        let server: ServerAddr = nats.url.parse().unwrap();
        let password = server.password().unwrap().to_owned();
        let options = ConnectOptions::with_user_and_password("agon".to_owned(), password);
        let client = runtime.block_on(options.connect(server)).unwrap();
        Self { runtime, client }
    }

    pub fn jetstream(&self) -> jetstream::Context {
        self.runtime.block_on(async { jetstream::new(self.client.clone()) })
    }

    pub fn subscribe(&self, subject: &str) -> Subscriber {
        self.runtime.block_on(async {
            let subscriber = self.client.subscribe(subject.to_owned()).await.unwrap();
            // Its answer shows that NATS has the subscription.
            self.client.request("$JS.API.INFO", "".into()).await.unwrap();
            subscriber
        })
    }

    pub fn publish(&self, subject: &str, message: &str) {
        self.runtime.block_on(async {
            self.client.publish(subject.to_owned(), message.to_owned().into()).await.unwrap();
            self.client.flush().await.unwrap();
        });
    }

    /// With its subject.
    pub fn next(&self, subscriber: &mut Subscriber) -> (String, Value) {
        let next =
            async { tokio::time::timeout(Duration::from_secs(120), subscriber.next()).await };
        let message = self.runtime.block_on(next).unwrap().unwrap();
        (message.subject.to_string(), serde_json::from_slice(&message.payload).unwrap())
    }

    /// It declares `machine`, and answers every job with `report`.
    pub fn stand_in(self, machine: Value, report: Value) -> StandIn {
        let id = machine["name"].as_str().unwrap().to_owned();
        let (calls, jobs) = (self.subscribe("agon.roll-call"), self.subscribe("agon.jobs.*"));
        let own_jobs = format!("agon.jobs.{id}");
        let presence = json!({ "presence": {
            "id": id, "machine": machine, "is_stopping": false, "running": 0, "attempts": [],
        }});
        let (stop, stopped) = oneshot::channel();
        let client = self.client.clone();
        let mut messages = futures_util::stream::select(calls, jobs).take_until(stopped);
        let answering = async move {
            while let Some(message) = messages.next().await {
                let heard: Value = serde_json::from_slice(&message.payload).unwrap();
                let finished = json!({ "finished": { "text": report.to_string() } });
                let note = match message.subject.as_str() {
                    "agon.roll-call" => presence.clone(),
                    own if own == own_jobs => json!({ "attempt": [heard["attempt"], finished] }),
                    _ => continue,
                };
                let subject = format!("agon.notes.{}", heard["sender"].as_str().unwrap());
                client.publish(subject, note.to_string().into()).await.unwrap();
            }
        };
        std::thread::spawn(move || self.runtime.block_on(answering));
        StandIn(stop)
    }
}
