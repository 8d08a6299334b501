//! `agon listen`.

use std::collections::HashMap;
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

use agon_judge::{Error, Fault, Posted, Result};
use clap::Args;
use serde_json::json;

use super::{Status, import};
use crate::cli::render;
use crate::messages::{msg, say};
use crate::server::companion::{Arrival, Server};
use crate::service::context::App;

/// The extension posts to each of these, so one is enough. Editors most often hold the last two.
const PORTS: [u16; 7] = [10043, 10042, 6174, 4244, 1327, 10045, 27121];
/// Unfinished batches that are remembered.
const MAX_BATCHES: usize = 100;
const CANCEL_CHECK: Duration = Duration::from_millis(100);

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
}

impl Listen {
    pub fn run(self, app: &App) -> Result<Status> {
        if self.dir.exists() && !self.dir.is_dir() {
            return Err(Error::user(msg!("listen-not-folder")).in_file(&self.dir));
        }
        let (judge, server) = (app.judge()?, Server::start(self.bind()?)?);
        let address = format!("127.0.0.1:{}", server.port);
        render::note(&say!(app, "listen-ready", address = address, folder = self.dir.display()));
        let (mut problems, mut errors, mut batches) = (Vec::new(), Vec::new(), HashMap::new());
        loop {
            let (body, reply) = match server.arrivals.recv_timeout(CANCEL_CHECK) {
                _ if app.cancel.is_triggered() => {
                    return Err(Error::new(Fault::Cancelled, msg!("interrupted")));
                }
                Ok(Arrival::Post { body, reply }) => (body, reply),
                Ok(Arrival::Refused(reason)) => {
                    render::warn(app, &render::text::safe(&reason.text(app.locale)));
                    continue;
                }
                Err(RecvTimeoutError::Timeout) => continue,
                Err(error) => return Err(std::io::Error::other(error).into()),
            };
            let posted = Posted::parse(&body);
            let batch = posted.as_ref().ok().map(Posted::batch);
            let written = posted.and_then(|posted| judge.receive(&posted, &self.dir));
            match &written {
                Ok(problem) if !app.json => render::print(&import::page(app, problem)),
                Ok(_) => {}
                Err(error) => render::print_failure(app.locale, error),
            }
            let written = written.map_err(|error| error.text(app.locale));
            let _ = reply.send(written.as_ref().err().cloned());
            // What is not a problem at all belongs to no batch.
            let Some((id, size)) = batch else { continue };
            match written {
                Ok(problem) => problems.push(problem),
                Err(error) => errors.push(error),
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
                render::note(&say!(app, "listen-batch", count = size));
            }
            // Failed output ends it only here, so that the rest of a contest is not lost.
            if self.once || app.json || render::output::check().is_err() {
                break;
            }
            (problems, errors) = (Vec::new(), Vec::new());
        }
        server.stop();
        if app.json {
            render::print_json(&json!({ "problems": problems, "errors": errors }));
        }
        Ok(if errors.is_empty() { Status::Done } else { Status::UserError })
    }

    fn bind(&self) -> Result<TcpListener> {
        let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        match self.port {
            Some(port) => bind(port).map_err(|error| {
                Error::user(msg!("listen-port-taken", port = port, cause = error))
            }),
            None => {
                let free = PORTS.into_iter().find_map(|port| bind(port).ok());
                free.ok_or_else(|| Error::user(msg!("listen-ports-taken")))
            }
        }
    }
}
