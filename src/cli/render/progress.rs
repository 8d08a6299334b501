//! One live line on a terminal, which is gone once the work is done.

use std::io::{IsTerminal, stderr, stdout};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use agon_judge::Event;
use indicatif::{ProgressBar, ProgressStyle};

use super::text::safe_line;
use crate::messages::say;
use crate::service::context::App;

pub struct Progress<'a> {
    app: &'a App,
    bar: Option<ProgressBar>,
    counting: AtomicBool,
}

impl<'a> Progress<'a> {
    pub fn new(app: &'a App) -> Self {
        let is_plain = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let bar = (stdout().is_terminal() && stderr().is_terminal() && !is_plain && !app.json)
            .then(|| {
                let bar = ProgressBar::new_spinner()
                    .with_style(style("{spinner:.cyan} {prefix}{wide_msg}"));
                bar.enable_steady_tick(Duration::from_millis(100));
                bar
            });
        Self { app, bar, counting: false.into() }
    }

    pub fn prefix(&self, name: &str) {
        self.bar.as_ref().inspect(|bar| bar.set_prefix(safe_line(name) + ": "));
    }

    pub fn say(&self, text: String) {
        let Some(bar) = &self.bar else { return };
        if self.counting.swap(false, Relaxed) {
            bar.set_style(style("{spinner:.cyan} {prefix}{wide_msg}"));
        }
        bar.set_message(text);
    }

    pub fn count(&self, done: usize, total: usize, text: String) {
        let Some(bar) = &self.bar else { return };
        if !self.counting.swap(true, Relaxed) {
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
                self.count(done, total, say!(self.app, "progress-generating"))
            }
            Event::Tried { done, total } => self.count(done, total, String::new()),
            Event::Compiling => self.say(say!(self.app, "progress-compiling")),
            Event::Checked { done } => self.say(say!(self.app, "progress-checked", count = done)),
            Event::Tested { done, total, result } => self.count(
                done,
                total,
                format!("{} {}", safe_line(&result.name), result.verdict.code()),
            ),
            _ => {}
        }
    }
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_spinner())
}

impl Drop for Progress<'_> {
    fn drop(&mut self) {
        self.bar.as_ref().inspect(|bar| bar.finish_and_clear());
    }
}
