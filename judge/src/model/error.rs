//! What can go wrong other than a submission: the user's call or files, or the judge itself.

use std::io;
use std::path::Path;

use super::{Finding, Locale, Message, msg};

/// A value, or an [`Error`].
pub type Result<T> = std::result::Result<T, Error>;

/// Whose fault an [`Error`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// The user's call or files are wrong.
    User,
    /// The judge or a problem's own program failed.
    Judge,
    /// A cached file was damaged. Preparing the job again replaces it.
    DamagedCache,
    /// The work was cancelled.
    Cancelled,
}

/// Why the judge could not do what it was asked. A submission's own failure is never one.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", self.text(Locale::En))]
pub struct Error(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    fault: Fault,
    message: Message,
    file: Option<String>,
    /// A line's number and text.
    line: Option<(usize, String)>,
    notes: Vec<Message>,
}

impl Error {
    /// Makes an error.
    pub fn new(fault: Fault, message: Message) -> Self {
        Self(Box::new(Details { fault, message, file: None, line: None, notes: Vec::new() }))
    }

    /// Makes an error for a mistake in the user's call or files.
    pub fn user(message: Message) -> Self {
        Self::new(Fault::User, message)
    }

    pub(crate) fn judge(message: Message) -> Self {
        Self::new(Fault::Judge, message)
    }

    pub(crate) fn cancelled() -> Self {
        Self::new(Fault::Cancelled, msg!("cancelled"))
    }

    /// Makes the error for one of the user's files that cannot be read.
    pub fn unreadable(path: &Path, error: &io::Error) -> Self {
        let message = match error.kind() {
            io::ErrorKind::NotFound => msg!("file-missing"),
            io::ErrorKind::IsADirectory => msg!("file-is-folder"),
            _ => msg!("file-unreadable", cause = error),
        };
        Self::user(message).in_file(path)
    }

    /// Makes the error for a file that the user asked for, and that cannot be written.
    pub fn unwritable(path: &Path, error: &io::Error) -> Self {
        let unwritable = Self::user(msg!("file-unwritable", cause = error));
        match error.kind() {
            io::ErrorKind::AlreadyExists => Self::user(msg!("file-exists")),
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => {
                unwritable.note(msg!("file-disk-full"))
            }
            _ => unwritable,
        }
        .in_file(path)
    }

    /// Names the file that it is about.
    pub fn in_file(mut self, path: &Path) -> Self {
        self.0.file = Some(path.display().to_string());
        self
    }

    pub(crate) fn at_line(mut self, number: usize, text: &str) -> Self {
        self.0.line = Some((number, text.chars().take(200).collect()));
        self
    }

    /// Adds a line, such as how to fix it.
    pub fn note(mut self, note: Message) -> Self {
        self.0.notes.push(note);
        self
    }

    /// Adds "did you mean", or else the choices if they are few.
    pub fn suggest<T: AsRef<str>>(self, given: &str, known: impl IntoIterator<Item = T>) -> Self {
        let known: Vec<String> = known.into_iter().map(|name| name.as_ref().to_owned()).collect();
        let given: String = given.to_lowercase().chars().take(100).collect();
        let likeness = |name: &str| {
            let name = name.to_lowercase();
            let begins_alike =
                given.len() >= 3 && (name.starts_with(&given) || given.starts_with(&name));
            strsim::normalized_damerau_levenshtein(&given, &name)
                + if begins_alike { 0.4 } else { 0.0 }
        };
        let nearest = known.iter().rev().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        match nearest.filter(|name| likeness(name) >= 0.55) {
            Some(name) => self.note(msg!("did-you-mean", name)),
            None if (1..=24).contains(&known.len()) => {
                self.note(msg!("choices", names = known.join(", ")))
            }
            None => self,
        }
    }

    /// Whose fault it is.
    pub fn fault(&self) -> Fault {
        self.0.fault
    }

    /// Blames the user for the failure of a problem's program, for when the user wrote it.
    pub fn owned_by_user(mut self) -> Self {
        if self.fault() == Fault::Judge && self.is_about_a_file() {
            self.0.fault = Fault::User;
        }
        self
    }

    /// Names a file below `from` as if it were below `to`.
    pub(crate) fn moved(self, from: &Path, to: &Path) -> Self {
        let inner = self.0.file.as_deref().and_then(|file| Path::new(file).strip_prefix(from).ok());
        match inner.map(|inner| to.join(inner)) {
            Some(path) => self.in_file(&path),
            None => self,
        }
    }

    pub(crate) fn is_about_a_file(&self) -> bool {
        self.0.file.is_some()
    }

    pub(crate) fn into_finding(self, locale: Locale) -> Finding {
        let Details { message, file, .. } = *self.0;
        let file = file.unwrap_or_default();
        Finding { kind: message.id(), file, message: message.text(locale) }
    }

    /// Writes out the place, the cause and the fix.
    pub fn text(&self, locale: Locale) -> String {
        let Details { message, file, line, notes, .. } = &*self.0;
        let mut text = match (file, line) {
            (Some(file), Some((number, _))) => format!("{file}:{number}: "),
            (Some(file), None) => format!("{file}: "),
            (None, _) => String::new(),
        };
        text += &message.text(locale);
        if let Some((number, line)) = line {
            text += &format!("\n  {number} | {line}");
        }
        notes.iter().fold(text, |text, note| text + "\n" + &note.text(locale))
    }
}

/// The judge's own input and output. Faults in the user's files go through [`Error::unreadable`].
impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::judge(match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => msg!("disk-full"),
            _ => msg!("judge-io", cause = error),
        })
    }
}

impl From<agon_sandbox::Error> for Error {
    fn from(error: agon_sandbox::Error) -> Self {
        match error {
            agon_sandbox::Error::Cancelled => Self::cancelled(),
            _ => Self::judge(msg!("sandbox-failed", cause = error)),
        }
    }
}
