//! Tells the dispatcher how much work a class has, for the coach's page and for `doctor`.

use std::time::Duration;

use agon_judge::Result;

use crate::record::tickets::Ticket;
use crate::service::context::Context;
use crate::service::workers::dispatch::Dispatcher;

const PERIOD: Duration = Duration::from_secs(1);

/// Until the server is cancelled.
pub fn keep_counting(server: &Context, dispatcher: &Dispatcher) {
    loop {
        // Whatever else needs the record reports its fault.
        let _ = count(server, dispatcher);
        if server.sleep(PERIOD).is_err() {
            return;
        }
    }
}

fn count(Context { record, .. }: &Context, dispatcher: &Dispatcher) -> Result<()> {
    let mut waiting = record.unjudged_tickets()?;
    waiting.retain(Ticket::is_waiting);
    let longest = waiting.iter().flat_map(|ticket| ticket.sent.elapsed()).max();
    let mut rejudges = 0;
    for rejudge in record.rejudges()? {
        rejudges += record.left_to_rejudge(rejudge.id)?.len();
    }
    dispatcher.set_backlog(waiting.len(), longest.unwrap_or_default(), rejudges);
    Ok(())
}
