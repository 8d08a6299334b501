//! The `agon` command.
//!
//! Its modules are layers, and each imports only from those before it: [`messages`], [`games`],
//! [`documents`], [`record`], [`service`], [`server`] and [`cli`].

mod cli;
mod documents;
mod games;
mod messages;
mod record;
mod server;
mod service;

fn main() -> std::process::ExitCode {
    agon_judge::supervise_if_asked();
    cli::main()
}
