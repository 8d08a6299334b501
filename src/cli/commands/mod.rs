//! The commands. Each has a module with its arguments, which calls a use case and shows its view.

mod add_test;
mod bundle;
mod cases;
mod class;
mod completions;
mod doctor;
mod editorial;
mod export;
mod grade;
mod grundy;
mod hint;
mod history;
mod import;
mod judge;
mod lesson;
mod list;
mod listen;
mod listing;
mod manual;
mod nats_config;
mod new;
mod own_checking;
mod play;
mod precompile;
mod print;
mod progress;
mod rejudge;
mod run;
mod serve;
mod show;
mod start;
mod stress;
mod submission;
mod tests;
mod verify;
mod watch;
mod welcome;
mod worker;

use agon_judge::Result;
use clap::{Parser, Subcommand};

use super::exit::Status;
use super::flags::Common;
use super::render::Ui;
use crate::service::context::Context;

/// A local practice judge for competitive programming
#[derive(Parser)]
#[command(name = "agon", version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub common: Common,
}

// Help lists them in this order, in the groups that `help.rs` names.
#[derive(Subcommand)]
pub enum Command {
    /// List the problems in course order, or search them
    List(list::List),
    /// Print a problem's statement, limits, subtasks and samples
    Show(show::Show),
    /// Write a starter file
    Start(start::Start),
    /// Judge a solution on the samples and your own cases, and record nothing
    Test(judge::Test),
    /// Judge a solution on every test
    Submit(judge::Submit),
    /// Compile a program and run it on standard input
    Run(run::Run),
    /// Hunt for an input on which a solution fails, and shrink it
    Stress(stress::Stress),
    /// List or remove your own cases
    Cases(cases::Cases),
    /// Join a source and your own headers into one file
    Bundle(bundle::Bundle),
    /// Read a lesson of the course
    Lesson(lesson::Lesson),
    /// Get the next hint for a problem
    Hint(hint::Hint),
    /// Read a problem's editorial and reference solution
    Editorial(editorial::Editorial),
    /// Play a game against a perfect opponent
    Play(play::Play),
    /// Tabulate a game's Grundy numbers, or work out a position
    Grundy(grundy::Grundy),
    /// List, show, compare and export past submissions
    History(history::History),
    /// Judge your submissions again after a problem's tests have changed
    Rejudge(rejudge::Rejudge),
    /// See the course at a glance, and what to do next
    Progress(progress::Progress),
    /// Open the course and the judge in a browser
    Serve(serve::Serve),
    /// Write a new problem that already passes `verify`
    New(new::New),
    /// Prove problems sound
    Verify(verify::Verify),
    /// Write out a problem's tests, generated ones too
    Tests(tests::Tests),
    /// Make an input a problem's test, or a case of your own
    AddTest(add_test::AddTest),
    /// Print problems as one booklet, in a PDF
    Print(print::Print),
    /// Turn ICPC, Polygon, CMS, TPS and Library Checker packages, or folders of tests, into problems
    Import(import::Import),
    /// Write a problem as a package for DOMjudge, Kattis, CMS or students
    Export(export::Export),
    /// Receive problems from the Competitive Companion browser extension
    Listen(listen::Listen),
    /// Judge a class's solutions, as a table
    Grade(grade::Grade),
    /// Run a class, with accounts, homework and contests
    Class(class::Class),
    /// Judge for a class or a `grade` on another machine
    Worker(worker::Worker),
    /// Write the configuration of the NATS server that workers need
    NatsConfig(nats_config::NatsConfig),
    /// Try the sandbox and each toolchain
    Doctor(doctor::Doctor),
    /// Print shell completions
    Completions(completions::Completions),
    /// Build the precompiled headers
    #[command(hide = true)]
    Precompile,
    /// Write the manual pages
    #[command(hide = true)]
    Manual(manual::Manual),
    /// What `agon` alone does
    #[command(skip)]
    Welcome,
}

pub fn run(command: Command, context: &Context, ui: Ui) -> Result<Status> {
    match command {
        Command::List(list) => list.run(context, ui),
        Command::Show(show) => show.run(context, ui),
        Command::Start(start) => start.run(context, ui),
        Command::Test(test) => test.run(context, ui),
        Command::Submit(submit) => submit.run(context, ui),
        Command::Run(run) => run.run(context, ui),
        Command::New(new) => new.run(context, ui),
        Command::Verify(verify) => verify.run(context, ui),
        Command::Tests(tests) => tests.run(context, ui),
        Command::AddTest(add_test) => add_test.run(context, ui),
        Command::Stress(stress) => stress.run(context, ui),
        Command::Cases(cases) => cases.run(context, ui),
        Command::Rejudge(rejudge) => rejudge.run(context, ui),
        Command::Bundle(bundle) => bundle.run(context, ui),
        Command::Lesson(lesson) => lesson.run(context, ui),
        Command::Hint(hint) => hint.run(context, ui),
        Command::Editorial(editorial) => editorial.run(context, ui),
        Command::Play(play) => play.run(context, ui),
        Command::Grundy(grundy) => grundy.run(ui),
        Command::History(history) => history.run(context, ui),
        Command::Progress(progress) => progress.run(context, ui),
        Command::Serve(serve) => serve.run(context, ui),
        Command::Print(print) => print.run(context, ui),
        Command::Import(import) => import.run(context, ui),
        Command::Export(export) => export.run(context, ui),
        Command::Listen(listen) => listen.run(context, ui),
        Command::Grade(grade) => grade.run(context, ui),
        Command::Class(class) => class.run(context, ui),
        Command::Worker(worker) => worker.run(context, ui),
        Command::NatsConfig(config) => config.run(ui),
        Command::Doctor(doctor) => doctor.run(context, ui),
        Command::Completions(completions) => Ok(completions.run()),
        Command::Precompile => precompile::run(context),
        Command::Manual(manual) => manual.run(ui),
        Command::Welcome => Ok(welcome::run(context, ui)),
    }
}
