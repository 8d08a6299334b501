//! `agon serve`.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};

use agon_judge::{Error, Result};
use clap::Args;

use super::Status;
use crate::cli::render;
use crate::messages::{msg, say};
use crate::server;
use crate::service::context::App;

const USUAL_PORT: u16 = 7171;
const PORTS_TRIED: u16 = 20;

#[derive(Args)]
pub struct Serve {
    /// The port; 0 takes any free one [default: 7171, or the next free one]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Reveal no hidden test, hint or editorial
    #[arg(long)]
    exam: bool,
}

impl Serve {
    pub fn run(self, app: &App) -> Result<Status> {
        // Bad settings would fail every page, so they are reported here.
        app.settings()?;
        let listener = self.listen()?;
        let url = format!("http://{}/", listener.local_addr()?);
        server::serve(app, listener, self.exam, || {
            if app.json {
                render::print_json(&serde_json::json!({ "url": url }));
            } else {
                render::print(&format!("{url}\n"));
                render::note(&say!(app, "serve-ready"));
            }
            render::output::check()
        })?;
        Ok(Status::Done)
    }

    fn listen(&self) -> Result<TcpListener> {
        let mut port = self.port.unwrap_or(USUAL_PORT);
        loop {
            match TcpListener::bind((Ipv4Addr::LOCALHOST, port)) {
                Ok(listener) => return Ok(listener),
                Err(error) if error.kind() != ErrorKind::AddrInUse => {
                    return Err(Error::user(msg!(
                        "serve-port-refused",
                        port = port,
                        cause = error
                    )));
                }
                Err(_) if self.port.is_none() && port < USUAL_PORT + PORTS_TRIED => port += 1,
                Err(_) => return Err(Error::user(msg!("serve-port-taken", port = port))),
            }
        }
    }
}
