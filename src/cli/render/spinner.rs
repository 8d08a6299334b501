//! Progress on a terminal, which is gone once the work is done.

use std::io::{IsTerminal, stderr, stdout};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use agon_judge::{Event, Observer};
use indicatif::{ProgressBar, ProgressStyle};

use super::{Ui, why};
use crate::messages::{safe_line, say};

const SPINNING: &str = "{spinner:.cyan} {prefix}{wide_msg}";

pub struct Spinner {
    ui: Ui,
    bar: Option<ProgressBar>,
    has_other_style: AtomicBool,
}

impl Spinner {
    pub fn new(ui: Ui) -> Self {
        let is_plain = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let is_live = stdout().is_terminal() && stderr().is_terminal() && !is_plain && !ui.json;
        let bar = is_live.then(|| ProgressBar::new_spinner().with_style(style(SPINNING)));
        bar.as_ref().inspect(|bar| bar.enable_steady_tick(Duration::from_millis(100)));
        Self { ui, bar, has_other_style: false.into() }
    }

    /// Shows the judge's events while `work` runs.
    pub fn during<T>(ui: Ui, work: impl FnOnce(Observer) -> T) -> T {
        let spinner = Self::new(ui);
        work(&|event| spinner.observe(event))
    }

    pub fn prefix(&self, name: &str) {
        self.bar.as_ref().inspect(|bar| bar.set_prefix(safe_line(name) + ": "));
    }

    pub fn say(&self, text: String) {
        let Some(bar) = &self.bar else { return };
        if self.has_other_style.swap(false, Relaxed) {
            bar.set_style(style(SPINNING));
        }
        bar.set_message(text);
    }

    fn say_above(&self, text: String, lines: &str) {
        let Some(bar) = &self.bar else { return };
        self.has_other_style.store(true, Relaxed);
        bar.set_style(style("{spinner:.cyan} {msg}"));
        bar.set_message(format!("{text}\n{}", lines.trim_end()));
    }

    pub fn count(&self, done: usize, total: usize, text: String) {
        let Some(bar) = &self.bar else { return };
        if !self.has_other_style.swap(true, Relaxed) {
            bar.set_style(style("{spinner:.cyan} {bar:20.cyan} {pos}/{len} {prefix}{wide_msg}"));
        }
        bar.set_length(total as u64);
        bar.set_position(done as u64);
        bar.set_message(text);
    }

    pub fn observe(&self, event: Event) {
        match event {
            _ if self.bar.is_none() => {}
            Event::Preparing { done, total } => {
                self.count(done, total, say!(self.ui, "progress-generating"))
            }
            Event::Tried { done, total } => self.count(done, total, String::new()),
            Event::Shrunk { tokens, if_small } => {
                let text = say!(self.ui, "why-so-far", tokens);
                match if_small {
                    Some(found) => self.say_above(text, &why::so_far(self.ui, found)),
                    None => self.say(text),
                }
            }
            Event::Compiling => self.say(say!(self.ui, "progress-compiling")),
            Event::Checked { done } => self.say(say!(self.ui, "progress-checked", count = done)),
            Event::Tested { done, total, result } => {
                let test = format!("{} {}", safe_line(&result.name), result.verdict.code());
                self.count(done, total, test)
            }
            _ => {}
        }
    }
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_spinner())
}

impl Drop for Spinner {
    fn drop(&mut self) {
        self.bar.as_ref().inspect(|bar| bar.finish_and_clear());
    }
}
