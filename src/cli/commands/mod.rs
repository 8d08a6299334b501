//! One module for each command.

pub mod add_test;
pub mod completions;
mod doctor;
pub mod editorial;
pub mod export;
pub mod grade;
pub mod grundy;
pub mod hint;
pub mod history;
pub mod import;
pub mod judge;
pub mod lesson;
mod list;
pub mod listen;
pub mod new;
pub mod play;
pub mod precompile;
pub mod progress;
pub mod run;
pub mod serve;
pub mod show;
pub mod start;
pub mod stress;
pub mod submission;
pub mod tests;
pub mod verify;
mod watch;
pub mod why;

use agon_judge::Result;

use crate::cli::grammar::Command;
use crate::service::context::App;

/// The exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done = 0,
    NotAccepted = 1,
    UserError = 2,
    JudgeError = 3,
    Interrupted = 130,
}

impl Status {
    pub fn of(good: bool) -> Self {
        if good { Self::Done } else { Self::NotAccepted }
    }
}

pub fn run(app: &App, command: Command) -> Result<Status> {
    match command {
        Command::List => list::run(app),
        Command::Show(show) => show.run(app),
        Command::Start(start) => start.run(app),
        Command::Test(test) => test.run(app),
        Command::Submit(submit) => submit.run(app),
        Command::Run(run) => run.run(app),
        Command::New(new) => new.run(app),
        Command::Verify(verify) => verify.run(app),
        Command::Tests(tests) => tests.run(app),
        Command::AddTest(add_test) => add_test.run(app),
        Command::Stress(stress) => stress.run(app),
        Command::Lesson(lesson) => lesson.run(app),
        Command::Hint(hint) => hint.run(app),
        Command::Editorial(editorial) => editorial.run(app),
        Command::Play(play) => play.run(app),
        Command::Grundy(grundy) => grundy.run(app),
        Command::History(history) => history.run(app),
        Command::Progress(progress) => progress.run(app),
        Command::Serve(serve) => serve.run(app),
        Command::Import(import) => import.run(app),
        Command::Export(export) => export.run(app),
        Command::Listen(listen) => listen.run(app),
        Command::Grade(grade) => grade.run(app),
        Command::Doctor => doctor::run(app),
        Command::Completions(completions) => Ok(completions.run()),
        Command::Precompile => precompile::run(app),
    }
}
