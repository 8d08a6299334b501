//! Asks once who is on a NATS server, for `doctor`.

use std::collections::BTreeMap;

use agon_judge::Result;
use futures_util::StreamExt;
use serde::Serialize;
use tokio::runtime::Handle;
use tokio::time::timeout;

use super::machine::Machine;
use super::nats::address::NatsAddress;
use super::nats::link::Link;
use super::protocol::{self, Backlog, Id, Note, ROLL_CALL_PERIOD, ROLL_CALLS, RollCall};
use super::status::{self, WorkerStatus};
use crate::service::context::Context;

#[derive(Serialize)]
pub struct Survey {
    pub address: String,
    pub workers: Vec<WorkerStatus>,
    /// One for each class or `grade` that sends jobs.
    pub queues: Vec<Backlog>,
}

pub fn take(context: &Context, address: &NatsAddress) -> Result<Survey> {
    let (mut workers, mut queues) = (BTreeMap::new(), BTreeMap::new());
    Handle::current().block_on(async {
        let (link, sender) = (Link::connect(context, address).await?, Id::new()?);
        let notes = link.subscribe(protocol::notes_to(&sender)).await?;
        let calls = link.subscribe(ROLL_CALLS.to_owned()).await?;
        let call = RollCall { sender, latest: 0, wanted: Vec::new(), backlog: None };
        link.publish(ROLL_CALLS.to_owned(), &call).await;
        let mut messages = futures_util::stream::select(notes, calls);
        let listening = async {
            while let Some(message) = messages.next().await {
                if let Ok(Note::Presence(presence)) = serde_json::from_slice(&message.payload) {
                    workers.insert(presence.id.clone(), presence);
                } else if let Ok(call) = serde_json::from_slice::<RollCall>(&message.payload) {
                    queues.extend(call.backlog.map(|backlog| (call.sender, backlog)));
                }
            }
        };
        // Every sender has called the roll by then.
        let _ = timeout(3 * ROLL_CALL_PERIOD, listening).await;
        Result::Ok(())
    })?;
    let workers = workers.values().filter(|presence| presence.machine.is_plausible());
    let workers: Vec<_> = workers.map(|presence| (presence, None)).collect();
    Ok(Survey {
        address: address.to_string(),
        workers: status::of_workers(&Machine::of_sender(&context.judge()?), &workers),
        queues: queues.into_values().collect(),
    })
}
