//! The flags that several commands share.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

use agon_judge::{
    BuildChoices, ByteSize, Error, Level, Locale, Request, Result, parse_duration, parse_size,
};
use async_nats::ServerAddr;
use clap::{Args, ValueEnum};

use super::render::Ui;
use crate::messages::msg;
use crate::service::engine::Engine;
use crate::service::workers::nats::address::{NatsAddress, parse_url};

#[derive(Args, Clone)]
#[command(next_help_heading = "Global options")]
pub struct Common {
    /// Print one JSON document and nothing else
    #[arg(long, global = true)]
    json: bool,
    /// How many programs to run at once [default: the cores, up to 8]
    #[arg(short, long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=64))]
    jobs: Option<u16>,
    /// How to confine programs
    #[arg(long, global = true, value_name = "LEVEL", default_value = "auto")]
    sandbox: SandboxChoice,
    /// The language of messages [default: the locale's]
    #[arg(long, global = true, value_parser = Locale::ALL.map(Locale::code))]
    lang: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum SandboxChoice {
    Auto,
    Namespaces,
    Landlock,
    None,
}

#[derive(Args, Clone, Copy)]
pub struct LimitFlags {
    /// An exact CPU time limit, such as 500ms, with no allowance for the language
    #[arg(long, value_name = "TIME", value_parser = parse_duration)]
    pub time_limit: Option<Duration>,
    /// A memory limit, such as 64MiB
    #[arg(long, value_name = "SIZE", value_parser = parse_size)]
    pub memory_limit: Option<ByteSize>,
}

#[derive(Args, Clone)]
pub struct BuildFlags {
    /// A folder with your own headers or Python modules
    #[arg(short = 'I', long, value_name = "DIR")]
    include: Vec<PathBuf>,
    /// Define a macro: NAME or NAME=VALUE
    #[arg(short = 'D', long, value_name = "MACRO")]
    define: Vec<String>,
    /// The language's standard, such as c++17
    #[arg(long, value_name = "NAME")]
    std: Option<String>,
}

#[derive(Args, Clone)]
pub struct NatsFlags {
    /// Have the workers on this NATS server do the judging
    #[arg(long, value_name = "URL", value_parser = parse_url)]
    nats: Option<ServerAddr>,
    /// Trust this certificate for NATS's TLS, in PEM [default: the system's]
    #[arg(long, value_name = "FILE", requires = "nats")]
    nats_ca: Option<PathBuf>,
}

impl NatsFlags {
    pub fn address(&self) -> Option<NatsAddress> {
        Some(NatsAddress { server: self.nats.clone()?, certificate: self.nats_ca.clone() })
    }
}

/// A name is not looked up, and `localhost` needs no looking up.
pub fn parse_address(text: &str) -> Result<SocketAddr> {
    let text = text.replacen("localhost:", "127.0.0.1:", 1);
    text.parse().map_err(|_| Error::user(msg!("class-address-bad")))
}

impl BuildFlags {
    pub fn choices(&self) -> BuildChoices {
        let mut choices = BuildChoices::default();
        choices.include.clone_from(&self.include);
        choices.macros.clone_from(&self.define);
        choices.standards.extend(self.std.clone());
        choices
    }
}

impl LimitFlags {
    pub fn request(self) -> Request {
        let mut request = Request::default();
        request.time_limit = self.time_limit;
        request.memory_limit = self.memory_limit;
        request
    }
}

impl Common {
    pub fn engine(&self) -> Engine {
        let sandbox = match self.sandbox {
            SandboxChoice::Auto => None,
            SandboxChoice::Namespaces => Some(Level::Namespaces),
            SandboxChoice::Landlock => Some(Level::Landlock),
            SandboxChoice::None => Some(Level::None),
        };
        Engine::new(sandbox, self.jobs.map(usize::from))
    }

    pub fn ui(&self) -> Ui {
        let mut variables = ["LC_ALL", "LC_MESSAGES", "LANG"].iter().flat_map(std::env::var);
        let system = variables.find(|value| !value.is_empty());
        let name = self.lang.clone().or(system).unwrap_or_default();
        let known = Locale::ALL.into_iter().find(|locale| name.starts_with(locale.code()));
        Ui { locale: known.unwrap_or(Locale::En), json: self.json }
    }
}
