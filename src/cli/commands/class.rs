//! `agon class`.

use std::net::{SocketAddr, TcpListener};
use std::path::{Path, PathBuf};

use agon_judge::{Error, Folder, Result};
use clap::{Args, Subcommand};
use serde_json::json;

use crate::cli::exit::Status;
use crate::cli::flags::{NatsFlags, parse_address};
use crate::cli::log;
use crate::cli::render::{self, Ui, table::Table};
use crate::messages::{msg, safe_line, say};
use crate::server;
use crate::server::class::address::PublicAddress;
use crate::server::class::tls;
use crate::service::class::accounts::{self, Slip};
use crate::service::class::folder;
use crate::service::context::Context;
use crate::service::roster::Roster;
use crate::service::workers::dispatch::Dispatcher;

/// Parts one slip from the next, for the scissors.
const CUT: &str = "- - - - - - - - - - - - - - - - - - - - - - - -\n";

#[derive(Args)]
#[command(disable_help_subcommand = true)]
pub struct Class {
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    /// Make a class's folder, and its coach's account
    Init(Place),
    /// Add the students of a roster, and print their password slips
    Add(Add),
    /// Serve the class to browsers
    Serve(Serve),
    /// Give an account a new password
    Reset(Reset),
    /// Copy the class's database, even while it is being served
    Backup(Backup),
}

#[derive(Args)]
struct Place {
    /// The class's folder
    #[arg(value_name = "DIR")]
    class_folder: PathBuf,
}

#[derive(Args)]
struct Add {
    #[command(flatten)]
    place: Place,
    /// A CSV file with a column of names
    roster: PathBuf,
    /// Add them as coaches
    #[arg(long)]
    coaches: bool,
}

#[derive(Args)]
struct Serve {
    #[command(flatten)]
    place: Place,
    /// Where to listen; 0.0.0.0:7272 lets other computers in
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:7272", value_parser = parse_address)]
    listen: SocketAddr,
    /// Serve HTTPS with this certificate, in PEM
    #[arg(long, value_name = "FILE", requires = "key")]
    certificate: Option<PathBuf>,
    /// The certificate's private key, in PEM
    #[arg(long, value_name = "FILE", requires = "certificate")]
    key: Option<PathBuf>,
    /// The address at which a reverse proxy offers the class
    #[arg(long, value_name = "URL", value_parser = PublicAddress::parse_origin)]
    public_url: Option<String>,
    #[command(flatten)]
    nats: NatsFlags,
}

#[derive(Args)]
struct Reset {
    #[command(flatten)]
    place: Place,
    /// Whose password it is
    username: String,
}

#[derive(Args)]
struct Backup {
    #[command(flatten)]
    place: Place,
    /// The new file to write
    file: PathBuf,
}

impl Class {
    pub fn run(self, context: &Context, ui: Ui) -> Result<Status> {
        let open = |place: &Place| folder::open(context, &place.class_folder);
        match self.action {
            Action::Init(place) => init(context, &place.class_folder, ui)?,
            Action::Add(add) => add.run(&open(&add.place)?, ui)?,
            Action::Serve(serve) => serve.run(&open(&serve.place)?, ui)?,
            Action::Reset(Reset { place, username }) => {
                let slip = accounts::reset_password(&open(&place)?, &username);
                let slip = slip.map_err(|refusal| refusal.error)?;
                ui.show(&slip, || slips(std::slice::from_ref(&slip), ui));
            }
            Action::Backup(Backup { place, file }) => {
                folder::back_up(&open(&place)?, &file)?;
                ui.show_path(&file);
            }
        }
        Ok(Status::Done)
    }
}

fn init(context: &Context, place: &Path, ui: Ui) -> Result<()> {
    let coach = folder::create(context, place)?;
    let credentials = json!({ "username": coach.username, "password": coach.password });
    ui.show(&credentials, || slips(&[coach], ui));
    if !ui.json {
        render::note(&say!(ui, "class-made", folder = place.display()));
    }
    Ok(())
}

impl Add {
    fn run(&self, class: &Context, ui: Ui) -> Result<()> {
        let text = Folder::on_disk(&self.roster).read_text("")?;
        let names = Roster::names(&text).map_err(|error| error.in_file(&self.roster))?;
        let added = accounts::add(class, &names, self.coaches)?;
        ui.show(&added.slips, || slips(&added.slips, ui));
        if !added.skipped.is_empty() {
            ui.warn(&say!(ui, "class-skipped", names = added.skipped.join(", ")));
        }
        Ok(())
    }
}

impl Serve {
    fn run(&self, class: &Context, ui: Ui) -> Result<()> {
        let _only_server = folder::lock(&self.place.class_folder)?;
        let files = self.certificate.as_ref().zip(self.key.as_ref());
        let tls = files.map(|(certificate, key)| tls::acceptor(certificate, key)).transpose()?;
        log::start();
        folder::require_sandbox(class)?;
        class.app.offer_only_installed_languages(&class.judge()?);
        let listener = TcpListener::bind(self.listen).map_err(|cause| {
            Error::user(msg!("class-address-refused", address = self.listen, cause))
        })?;
        let listening = listener.local_addr()?;
        let address =
            PublicAddress { listening, has_tls: tls.is_some(), proxy: self.public_url.clone() };
        let url = format!("{}://{listening}/", address.scheme());
        let is_unprotected = !address.is_local() && !address.is_secure();
        let dispatcher =
            self.nats.address().map(|nats| Dispatcher::start(class, nats)).transpose()?;
        server::serve_class(class, (listener, tls), address.clone(), dispatcher, || {
            ui.show(&json!({ "url": url }), || format!("{url}\n"));
            if is_unprotected {
                ui.warn(&say!(ui, "class-plain-http"));
            }
            if !ui.json {
                render::note(&match &address.proxy {
                    Some(url) => say!(ui, "class-ready-at", url),
                    None if address.is_local() => say!(ui, "class-ready-local"),
                    None if !listening.ip().is_unspecified() => say!(ui, "class-ready-at", url),
                    None => {
                        say!(ui, "class-ready", scheme = address.scheme(), port = listening.port())
                    }
                });
            }
            render::output::check()
        })
    }
}

fn slips(slips: &[Slip], ui: Ui) -> String {
    let slip = |Slip { name, username, password }: &Slip| {
        let mut table = Table::indented();
        table.row([say!(ui, "class-username"), username.clone()]);
        table.row([say!(ui, "class-password"), password.clone()]);
        format!("{}\n{table}", safe_line(name))
    };
    slips.iter().map(slip).collect::<Vec<_>>().join(CUT)
}
