//! What a use case works with: the [`App`], which lasts as long as the process, and the
//! [`Context`] of one command, HTTP request or job.

use std::collections::HashSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use agon_judge::{
    Cancel, Error, Fault, Judge, Language, Locale, Localized, Message, Result, Settings,
};
use serde::{Deserialize, Serialize};

use super::cache::Cache;
use super::catalogue::Catalogue;
use super::engine::Engine;
use super::library::Library;
use super::paths::Paths;
use crate::messages::{msg, safe_line};
use crate::record::class::accounts::Account;
use crate::record::contests::Attempt;
use crate::record::database::{Record, UserId};
use crate::record::standing::Standing;

/// How often a wait looks whether its request was cancelled.
pub const CANCEL_CHECK: Duration = Duration::from_millis(50);

pub struct App {
    pub paths: Paths,
    pub library: Library,
    /// By contest.
    pub(super) attempts: Cache<Vec<Attempt>, 8>,
    /// As JSON.
    pub(super) scoreboards: Cache<String, 16>,
    /// By id, each problem's title and points, as they were a moment ago.
    pub(super) headings: Cache<(Localized, f64), 256>,
    pub(super) catalogue: Catalogue,
    engine: Engine,
    /// The ids of the only languages that are offered, where that is not all of them.
    offered_languages: OnceLock<HashSet<String>>,
    /// Tells whoever started the process.
    show_warning: fn(Locale, &Warning),
    /// The language of whoever started the process.
    pub locale: Locale,
}

#[derive(Clone)]
pub struct Context {
    pub app: Arc<App>,
    /// That of the user for whom it acts.
    pub record: Record,
    /// In a class, that user.
    pub member: Option<Arc<Account>>,
    /// Whether contests and the coach's choices hide problems and their help.
    pub is_restricted: bool,
    pub locale: Locale,
    pub cancel: Cancel,
    /// Whether every problem gives exam feedback, and no help.
    pub exam: bool,
    /// Off for a page, since the course's page reports that fault.
    pub warns_of_unread_record: bool,
    pub priority: Priority,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Priority {
    /// Other requests start no program while one of its judges lives.
    First,
    Usual,
    /// Its programs take only places that are free, and delay nobody.
    Background,
}

/// Something went wrong, and the work went on without it.
pub struct Warning {
    pub consequence: Message,
    pub cause: Option<Error>,
}

impl Priority {
    pub fn given_to(self, mut judge: Judge) -> Judge {
        match self {
            Self::First => judge.take_precedence(),
            Self::Usual => {}
            Self::Background => judge.move_to_background(),
        }
        judge
    }
}

impl App {
    pub fn from_env(engine: Engine, show_warning: fn(Locale, &Warning), locale: Locale) -> Self {
        Self {
            paths: Paths::from_env(),
            library: Library::from_env(),
            // A scoreboard that was made from old attempts would be kept as current.
            attempts: Cache::new(Duration::ZERO),
            scoreboards: Cache::new(Duration::from_secs(1)),
            headings: Cache::new(Duration::from_secs(5)),
            catalogue: Catalogue::default(),
            engine,
            offered_languages: OnceLock::new(),
            show_warning,
            locale,
        }
    }

    /// It shares the cache and the settings, and nothing else of the coach's own. Its warnings go to
    /// the log.
    pub fn for_class(&self, folder: &Path, problems: &Path) -> Self {
        Self {
            paths: Paths { data: folder.to_owned(), ..self.paths.clone() },
            library: Library::of_class(problems),
            ..self.for_worker()
        }
    }

    /// It runs other people's programs, and its warnings go to the log.
    pub fn for_worker(&self) -> Self {
        Self::from_env(self.engine.for_others(), log_warning, self.locale)
    }

    pub fn offers(&self, language: &Language) -> bool {
        self.offered_languages.get().is_none_or(|offered| offered.contains(&language.id))
    }

    /// For students who cannot install one that is missing.
    pub fn offer_only_installed_languages(&self, judge: &Judge) {
        let all = judge.languages().all().iter();
        let installed = all.filter(|language| judge.require_installed(language).is_ok());
        self.offered_languages.get_or_init(|| installed.map(|one| one.id.clone()).collect());
    }

    /// Read each time, so that an edit needs no restart.
    pub fn settings(&self) -> Result<Settings> {
        Settings::load(&self.paths.settings)
    }
}

impl Context {
    pub fn new(app: App, cancel: Cancel) -> Self {
        Self {
            record: Record::in_folder(&app.paths.data),
            locale: app.locale,
            app: Arc::new(app),
            member: None,
            is_restricted: false,
            cancel,
            exam: false,
            warns_of_unread_record: true,
            priority: Priority::Usual,
        }
    }

    /// For a member of the class, with what their role allows.
    pub fn acting_for(&self, member: Arc<Account>) -> Self {
        let (record, is_restricted) = (self.record.of(member.id), !member.is_coach);
        Self { record, is_restricted, member: Some(member), ..self.clone() }
    }

    /// With its own rights, on another user's work.
    pub fn with_record_of(&self, user: UserId) -> Self {
        Self { record: self.record.of(user), ..self.clone() }
    }

    pub fn is_coach(&self) -> bool {
        self.member.as_ref().is_some_and(|member| member.is_coach)
    }

    /// Of a class. Whoever works alone is neither this nor a coach.
    pub fn is_student(&self) -> bool {
        self.member.as_ref().is_some_and(|member| !member.is_coach)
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
        let judge = engine.root(paths, &hidden)?.for_request(self.cancel.clone(), self.locale);
        let judge = self.priority.given_to(judge);
        if judge.cache_is_temporary() {
            self.warn(msg!("cache-temporary", folder = paths.cache.display()), None);
        }
        Ok(judge)
    }

    /// For a use case that is of use without the record too.
    pub fn standing(&self) -> Standing {
        self.record.standing().unwrap_or_else(|error| {
            if self.warns_of_unread_record {
                self.warn(msg!("record-not-read"), Some(error));
            }
            Standing::default()
        })
    }

    /// What a student may be told of a fault that is not theirs: its own text may quote a test.
    /// Whoever runs the server gets that text.
    pub fn withhold(&self, error: Error) -> Error {
        if !self.is_student() {
            return error;
        }
        self.warn(msg!("class-log-fault"), Some(error));
        Error::new(Fault::Judge, msg!("class-fault"))
    }

    pub fn warn(&self, consequence: Message, cause: Option<Error>) {
        let locale = if self.record.is_class() { self.app.locale } else { self.locale };
        (self.app.show_warning)(locale, &Warning { consequence, cause });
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

    /// Fails as soon as the request is cancelled.
    pub fn sleep(&self, time: Duration) -> Result<()> {
        let end = Instant::now() + time;
        while !self.cancel.is_triggered() && Instant::now() < end {
            std::thread::sleep(CANCEL_CHECK);
        }
        self.stop_if_cancelled()
    }

    pub fn stop_if_cancelled(&self) -> Result<()> {
        if self.cancel.is_triggered() { Err(interrupted()) } else { Ok(()) }
    }
}

fn log_warning(locale: Locale, Warning { consequence, cause }: &Warning) {
    let cause = cause.as_ref().map(|cause| cause.text(locale));
    tracing::warn!(cause, "{}", safe_line(&consequence.text(locale)));
}

pub fn interrupted() -> Error {
    Error::new(Fault::Cancelled, msg!("interrupted"))
}

/// One job that meets a bug must not stop the work on all the others.
pub fn surviving_bugs<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    let bug = |_| Err(Error::new(Fault::Judge, msg!("serve-bug")));
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(bug)
}
