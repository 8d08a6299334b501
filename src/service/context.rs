//! What a use case works with: the [`App`], which lasts as long as the process, and the
//! [`Context`] of one command, HTTP request or job.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use agon_judge::{Cancel, Error, Fault, Judge, Locale, Message, Result, Settings};

use super::engine::Engine;
use super::library::Library;
use super::paths::Paths;
use crate::messages::msg;
use crate::record::database::Record;
use crate::record::standing::Standing;

/// How often a wait looks whether its request was cancelled.
pub const CANCEL_CHECK: Duration = Duration::from_millis(50);

pub struct App {
    pub paths: Paths,
    pub library: Library,
    pub record: Record,
    engine: Engine,
    /// Tells whoever started the process.
    show_warning: fn(Locale, &Warning),
}

#[derive(Clone)]
pub struct Context {
    pub app: Arc<App>,
    pub locale: Locale,
    pub cancel: Cancel,
    /// Whether every problem gives exam feedback, and no help.
    pub exam: bool,
    /// Off for a page, since the course's page reports that fault.
    pub warns_of_unread_record: bool,
    /// Whether other requests start no program while one of its judges lives.
    pub has_precedence: bool,
}

/// Something went wrong, and the work went on without it.
pub struct Warning {
    pub consequence: Message,
    pub cause: Option<Error>,
}

impl App {
    pub fn from_env(engine: Engine, show_warning: fn(Locale, &Warning)) -> Self {
        let paths = Paths::from_env();
        let record = Record::in_folder(&paths.data);
        Self { paths, library: Library::from_env(), record, engine, show_warning }
    }

    /// Read each time, so that an edit needs no restart.
    pub fn settings(&self) -> Result<Settings> {
        Settings::load(&self.paths.settings)
    }
}

impl Context {
    pub fn new(app: App, locale: Locale, cancel: Cancel) -> Self {
        Self {
            app: Arc::new(app),
            locale,
            cancel,
            exam: false,
            warns_of_unread_record: true,
            has_precedence: false,
        }
    }

    /// In the language of this code, if it is a known one.
    pub fn in_language(&self, code: &str) -> Self {
        let known = Locale::ALL.into_iter().find(|locale| locale.code() == code);
        Self { locale: known.unwrap_or(self.locale), ..self.clone() }
    }

    /// A judge that speaks this request's language, and stops when it is cancelled.
    pub fn judge(&self) -> Result<Judge> {
        self.judge_hiding(None)
    }

    /// Programs see neither the library nor the record, nor this `folder`.
    pub fn judge_hiding(&self, folder: Option<PathBuf>) -> Result<Judge> {
        let App { paths, library, engine, .. } = &*self.app;
        let mut hidden = Vec::from_iter(library.folders_on_disk().chain(folder));
        hidden.push(paths.data.clone());
        let mut judge = engine.root(paths, &hidden)?.for_request(self.cancel.clone(), self.locale);
        if self.has_precedence {
            judge.take_precedence();
        }
        if judge.cache_is_temporary() {
            self.warn(msg!("cache-temporary", folder = paths.cache.display()), None);
        }
        Ok(judge)
    }

    /// For a use case that is of use without the record too.
    pub fn standing(&self) -> Standing {
        self.app.record.standing().unwrap_or_else(|error| {
            if self.warns_of_unread_record {
                self.warn(msg!("record-not-read"), Some(error));
            }
            Standing::default()
        })
    }

    pub fn warn(&self, consequence: Message, cause: Option<Error>) {
        (self.app.show_warning)(self.locale, &Warning { consequence, cause });
    }

    /// Waits for a value. Nothing once the senders are gone, or the request is cancelled.
    pub fn receive<T>(&self, channel: &Receiver<T>) -> Option<T> {
        while !self.cancel.is_triggered() {
            match channel.recv_timeout(CANCEL_CHECK) {
                Err(RecvTimeoutError::Timeout) => {}
                received => return received.ok(),
            }
        }
        None
    }

    pub fn stop_if_cancelled(&self) -> Result<()> {
        if self.cancel.is_triggered() { Err(interrupted()) } else { Ok(()) }
    }
}

pub fn interrupted() -> Error {
    Error::new(Fault::Cancelled, msg!("interrupted"))
}
