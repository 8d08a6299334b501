//! `agon worker`.

use agon_judge::{Error, Result};
use clap::Args;

use crate::cli::exit::Status;
use crate::cli::flags::NatsFlags;
use crate::cli::log;
use crate::cli::render::{self, Ui, workers};
use crate::messages::{msg, say};
use crate::service::class::folder;
use crate::service::context::Context;
use crate::service::workers::machine::host_name;
use crate::service::workers::worker::{self, Offer};

const LONGEST_NAME: usize = 64;

#[derive(Args)]
#[command(mut_arg("nats", |nats| nats.required(true).help("The NATS server from which to take jobs")))]
pub struct Worker {
    #[command(flatten)]
    nats: NatsFlags,
    /// What reports and the coach's page call it [default: the machine's name]
    #[arg(long, value_parser = parse_name)]
    name: Option<String>,
    /// Take jobs only in these languages [default: all that work here]
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    languages: Vec<String>,
}

impl Worker {
    pub fn run(self, context: &Context, ui: Ui) -> Result<Status> {
        let address = self.nats.address().ok_or_else(|| Error::user(msg!("nats-url-bad")))?;
        let context = &Context { app: context.app.for_worker().into(), ..context.clone() };
        log::start();
        folder::require_sandbox(context)?;
        let offer = Offer { name: self.name.unwrap_or_else(host_name), languages: self.languages };
        worker::Worker::connect(context, &address, offer)?.serve(|machine| {
            ui.show(machine, || workers::offer(ui, machine));
            if !ui.json {
                render::note(&say!(ui, "worker-ready", address));
            }
            render::output::check()
        })?;
        Ok(Status::Done)
    }
}

fn parse_name(name: &str) -> Result<String> {
    let fits = (1..=LONGEST_NAME).contains(&name.trim().chars().count());
    if !fits || name.contains(char::is_control) {
        return Err(Error::user(msg!("worker-name-bad", most = LONGEST_NAME)));
    }
    Ok(name.trim().to_owned())
}
