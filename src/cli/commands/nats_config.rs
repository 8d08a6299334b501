//! `agon nats-config`.

use std::net::SocketAddr;
use std::path::PathBuf;

use agon_judge::{ByteSize, Result, parse_size};
use clap::Args;

use crate::cli::exit::Status;
use crate::cli::flags::parse_address;
use crate::cli::render::{Ui, workers};
use crate::messages::say;
use crate::server::class::tls;
use crate::service::workers::nats::config::NatsSetup;

#[derive(Args)]
pub struct NatsConfig {
    /// The folder for the configuration, and for the files on their way to workers
    #[arg(value_name = "DIR")]
    nats_folder: PathBuf,
    /// Where NATS is to listen; 0.0.0.0:4272 lets other computers in
    // Debian starts an open server of its own on NATS's usual port.
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:4272", value_parser = parse_address)]
    listen: SocketAddr,
    /// Have it use TLS with this certificate, in PEM
    #[arg(long, value_name = "FILE", requires = "key")]
    certificate: Option<PathBuf>,
    /// The certificate's private key, in PEM
    #[arg(long, value_name = "FILE", requires = "certificate")]
    key: Option<PathBuf>,
    /// The most disk space that it may use
    #[arg(long, value_name = "SIZE", default_value = "4GiB", value_parser = parse_size)]
    store_size: ByteSize,
}

impl NatsConfig {
    pub fn run(self, ui: Ui) -> Result<Status> {
        let Self { listen, store_size, .. } = self;
        let files = self.certificate.as_deref().zip(self.key.as_deref());
        // A key that does not fit is found now, and not when NATS starts.
        files.map(|(certificate, key)| tls::acceptor(certificate, key)).transpose()?;
        let setup = NatsSetup { folder: &self.nats_folder, listen, tls: files, store_size };
        let written = setup.write()?;
        ui.show(&written, || workers::next_steps(ui, &setup, &written));
        if !listen.ip().is_loopback() && files.is_none() {
            ui.warn(&say!(ui, "nats-plain"));
        }
        Ok(Status::Done)
    }
}
