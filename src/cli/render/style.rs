//! The few styles in use. Nothing is said by colour alone.

use agon_judge::Verdict;
use anstyle::{AnsiColor, Style};

pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const ITALIC: Style = Style::new().italic();
pub const CODE: Style = AnsiColor::Cyan.on_default();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const WARNING: Style = AnsiColor::Yellow.on_default().bold();

pub fn paint(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}")
}

pub fn of_verdict(verdict: Verdict) -> Style {
    match verdict {
        Verdict::Ac => GOOD,
        Verdict::Skipped => FAINT,
        Verdict::Ran => STRONG,
        Verdict::Partial | Verdict::Je => WARNING,
        _ => BAD,
    }
}

pub fn verdict(verdict: Verdict) -> String {
    paint(of_verdict(verdict), verdict.code())
}
