//! `agon serve`.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};

use agon_judge::{Error, Result};
use clap::Args;

use crate::cli::exit::Status;
use crate::cli::render::{self, Ui};
use crate::messages::{msg, say};
use crate::server;
use crate::service::context::Context;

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
    /// Also open the page in your browser
    #[arg(long)]
    open: bool,
}

impl Serve {
    pub fn run(self, context: &Context, ui: Ui) -> Result<Status> {
        // Bad settings would fail every page, so they are reported here.
        context.app.settings()?;
        let listener = self.listen()?;
        let url = format!("http://{}/", listener.local_addr()?);
        let context = Context {
            exam: self.exam,
            is_restricted: true,
            warns_of_unread_record: false,
            ..context.clone()
        };
        server::serve(&context, listener, || {
            ui.show(&serde_json::json!({ "url": url }), || format!("{url}\n"));
            if !ui.json {
                render::note(&say!(ui, "serve-ready"));
            }
            if self.open {
                open_in_browser(url.clone(), ui);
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
                    let refused = msg!("serve-port-refused", port, cause = error);
                    return Err(Error::user(refused));
                }
                Err(_) if self.port.is_none() && port < USUAL_PORT + PORTS_TRIED => port += 1,
                Err(_) => return Err(Error::user(msg!("serve-port-taken", port))),
            }
        }
    }
}

/// On a thread, since the launcher is watched for a moment, and the page must be served meanwhile.
fn open_in_browser(url: String, ui: Ui) {
    std::thread::spawn(move || {
        if open::that_detached(url).is_err() {
            ui.warn(&say!(ui, "serve-not-opened"));
        }
    });
}
