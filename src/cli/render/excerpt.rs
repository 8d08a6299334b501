//! A file's lines with their numbers, cut to the screen, and the first difference marked.

use agon_judge::{ByteSize, Excerpt, ExcerptLine};
use similar::{Algorithm, DiffOp, capture_diff_slices};
use textwrap::core::display_width;

use super::Ui;
use super::style::{BAD, FAINT, STRONG, paint};
use super::text;
use crate::messages::{safe_line, say};

pub fn section(ui: Ui, heading: &str, excerpt: &Excerpt) -> String {
    let mut page = paint(STRONG, heading);
    let is_cut = excerpt.continues || excerpt.lines.first().is_some_and(|line| line.number > 1);
    if is_cut && excerpt.bytes >= 1024 {
        let size = say!(ui, "excerpt-size", size = ByteSize(excerpt.bytes));
        page += &paint(FAINT, &format!(" {size}"));
    }
    if excerpt.bytes == 0 {
        return format!("{page}\n  {}\n", paint(FAINT, &say!(ui, "excerpt-empty")));
    }
    let digits = excerpt.lines.last().map_or(1, |line| line.number.to_string().len());
    let gutter = |label: &str| paint(FAINT, &format!("\n  {label:>digits$} │"));
    for line in &excerpt.lines {
        let [before, marked, after] = fitted(line, text::width() - digits - 5);
        page += &gutter(&line.number.to_string());
        if !line.text.is_empty() {
            let painted = if marked.is_empty() { "" } else { &paint(BAD, &marked) };
            page += &format!(" {before}{painted}{after}");
        }
        if line.mark.is_some() {
            let carets = paint(BAD, &"^".repeat(display_width(&marked).max(1)));
            page += &format!("{} {}{carets}", gutter(""), " ".repeat(display_width(&before)));
        }
    }
    if excerpt.continues {
        page += &(gutter("") + " …");
    }
    page + "\n"
}

/// The text before, in and after the mark, made safe and cut to `room` columns around the mark.
fn fitted(line: &ExcerptLine, room: usize) -> [String; 3] {
    let (from, to) = line.mark.unwrap_or_default();
    let part = |skip: usize, take: usize| {
        safe_line(&line.text.chars().skip(skip).take(take).collect::<String>().replace('\t', " "))
    };
    let reversed = |text: &str| text.chars().rev().collect::<String>();
    let marked = cut(&part(from, to - from), room / 2);
    let after = part(to, usize::MAX);
    let left = room - display_width(&marked);
    let room_before = left - display_width(&after).min(left / 3);
    let before = reversed(&cut(&reversed(&part(0, from)), room_before));
    let after = cut(&after, left - display_width(&before));
    [before, marked, after]
}

fn cut(text: &str, room: usize) -> String {
    if display_width(text) <= room {
        return text.to_owned();
    }
    let mut used = 1;
    let fits = |c: &char| {
        used += display_width(c.encode_utf8(&mut [0; 4]));
        used <= room
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

/// Says so when the two marked lines differ only by tokens put in or left out.
pub fn explanation(ui: Ui, expected: &Excerpt, output: &Excerpt) -> Option<String> {
    let [expected, output] = [expected, output].map(|excerpt| {
        let line =
            excerpt.lines.iter().find(|line| line.mark.is_some() && !line.text.contains('…'));
        line.map_or(Vec::new(), |line| line.text.split_whitespace().collect())
    });
    let changes = capture_diff_slices(Algorithm::Myers, &expected, &output);
    let is_kept = |change: &&DiffOp| matches!(change, DiffOp::Equal { .. });
    changes.iter().find(is_kept)?;
    match changes.iter().filter(|change| !is_kept(change)).collect::<Vec<_>>()[..] {
        [change @ DiffOp::Insert { .. }] => {
            Some(say!(ui, "line-has-extra", text = output[change.new_range()].join(" ")))
        }
        [change @ DiffOp::Delete { .. }] => {
            Some(say!(ui, "line-lacks", text = expected[change.old_range()].join(" ")))
        }
        _ => None,
    }
}
