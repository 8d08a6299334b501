//! `agon listen`.

use std::collections::HashMap;
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::sync::mpsc::RecvError;

use agon_judge::{Error, ImportedProblem, Posted, Result};
use clap::Args;

use super::import;
use crate::cli::exit::Status;
use crate::cli::render::{self, Ui};
use crate::messages::{msg, say};
use crate::server::companion::{Arrival, Server};
use crate::service::context::Context;
use crate::service::packages::Imported;
use crate::service::templates::{self, Wanted};

/// The extension posts to each of these, so one is enough. Editors most often hold the last two.
const PORTS: [u16; 7] = [10043, 10042, 6174, 4244, 1327, 10045, 27121];
/// Unfinished batches that are remembered.
const MAX_BATCHES: usize = 100;

#[derive(Args)]
pub struct Listen {
    /// The folder to hold the problems
    #[arg(default_value = "problems")]
    dir: PathBuf,
    /// The port; 0 takes any [default: a free one of those that the extension posts to]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Stop after one problem, or one whole contest, as --json does too
    #[arg(long)]
    once: bool,
    /// Also write a source for each problem, in the current folder
    #[arg(long)]
    start: bool,
    /// Write the sources in this programming language [default: the template's, or else cpp]
    #[arg(short, long)]
    language: Option<String>,
    /// Write the sources as copies of this file [default: the language's starter]
    #[arg(long, value_name = "FILE")]
    template: Option<PathBuf>,
}

impl Listen {
    pub fn run(self, context: &Context, ui: Ui) -> Result<Status> {
        if self.dir.exists() && !self.dir.is_dir() {
            return Err(Error::user(msg!("listen-not-folder")).in_file(&self.dir));
        }
        // A mistake in these should not come to light only when the contest begins.
        self.wanted_source().map(|wanted| wanted.language(context)).transpose()?;
        let judge = context.judge()?;
        let server = Server::start(self.bind()?)?;
        let address = format!("127.0.0.1:{}", server.port);
        render::note(&say!(ui, "listen-ready", address, folder = self.dir.display()));
        let mut imported = Imported::default();
        let mut batches = HashMap::new();
        loop {
            let arrival = context.receive(&server.arrivals);
            context.stop_if_cancelled()?;
            let (body, reply) = match arrival.ok_or_else(|| std::io::Error::other(RecvError))? {
                Arrival::Post { body, reply } => (body, reply),
                Arrival::Refused(reason) => {
                    context.warn(reason, None);
                    continue;
                }
            };
            let posted = Posted::parse(&body);
            let batch = posted.as_ref().ok().map(Posted::batch);
            let written = posted.and_then(|posted| judge.receive(&posted, &self.dir));
            match &written {
                Ok(problem) if !ui.json => render::print(&import::page(ui, problem)),
                Ok(_) => {}
                Err(error) => ui.show_failure(error),
            }
            if let Some((problem, wanted)) = written.as_ref().ok().zip(self.wanted_source()) {
                start(context, ui, problem, wanted, &mut imported);
            }
            let written = written.map_err(|error| error.text(ui.locale));
            let _ = reply.send(written.as_ref().err().cloned());
            // What is not a problem at all belongs to no batch.
            let Some((id, size)) = batch else { continue };
            match written {
                Ok(problem) => imported.problems.push(problem),
                Err(error) => imported.errors.push(error),
            }
            if batches.len() > MAX_BATCHES {
                batches.clear();
            }
            let count = *batches.entry(id.clone()).and_modify(|count| *count += 1).or_insert(1);
            if count < size {
                continue;
            }
            batches.remove(&id);
            if size > 1 {
                render::note(&say!(ui, "listen-batch", count = size));
            }
            // Failed output ends it only here, so that the rest of a contest is not lost.
            if self.once || ui.json || render::output::check().is_err() {
                break;
            }
            imported = Imported::default();
        }
        server.stop();
        if ui.json {
            render::print_json(&imported);
        }
        Ok(if imported.errors.is_empty() { Status::Done } else { Status::UserError })
    }

    fn wanted_source(&self) -> Option<Wanted<'_>> {
        let wanted =
            Wanted { language: self.language.as_deref(), template: self.template.as_deref() };
        (self.start || wanted.language.is_some() || wanted.template.is_some()).then_some(wanted)
    }

    fn bind(&self) -> Result<TcpListener> {
        let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        let Some(port) = self.port else {
            let free = PORTS.into_iter().find_map(|port| bind(port).ok());
            return free.ok_or_else(|| Error::user(msg!("listen-ports-taken")));
        };
        bind(port).map_err(|cause| Error::user(msg!("listen-port-taken", port, cause)))
    }
}

fn start(context: &Context, ui: Ui, problem: &ImportedProblem, wanted: Wanted, all: &mut Imported) {
    let loaded = context.app.library.problem(problem.path.as_ref());
    match loaded.and_then(|problem| templates::start(context, &problem, wanted, &|_| ())) {
        Ok(source) => {
            if !ui.json {
                render::print(&(say!(ui, "listen-started", file = source.display()) + "\n"));
            }
            all.sources.push(source.to_string_lossy().into_owned());
        }
        Err(error) => {
            ui.show_failure(&error);
            all.errors.push(error.text(ui.locale));
        }
    }
}
