//! The pieces of Markdown that the converters write, and Markdown that only needs its images moved.

use super::{Converted, Images};
use crate::model::file_name::extension;

const LONGEST_TARGET: usize = 500;

pub fn relink(text: &str, images: Images) -> Converted {
    let mut pieces = text.split("![");
    let mut markdown = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let moved = piece
            .split_once("](")
            .filter(|(caption, _)| !caption.contains("\n\n"))
            .and_then(|(caption, rest)| {
                let end = rest.find([')', '"']).filter(|end| *end < LONGEST_TARGET)?;
                let path =
                    images(&rest[..end].trim().trim_matches(['<', '>']).replace("%20", " "))?;
                let space = if rest[end..].starts_with('"') { " " } else { "" };
                Some(format!("{caption}]({}{space}{}", target(&path), &rest[end..]))
            });
        markdown += "![";
        markdown += moved.as_deref().unwrap_or(piece);
    }
    Converted { markdown, ..Converted::default() }
}

pub fn push_escaped(c: char, markdown: &mut String) {
    if "\\`*_[]<>#|$".contains(c) {
        markdown.push('\\');
    }
    markdown.push(c);
}

pub fn escaped(text: &str) -> String {
    let mut markdown = String::new();
    text.chars().for_each(|c| push_escaped(c, &mut markdown));
    markdown
}

/// Undoes [`escaped`].
pub fn plain(markdown: &str) -> String {
    let mut text = String::new();
    let mut chars = markdown.chars();
    while let Some(c) = chars.next() {
        text.extend(if c == '\\' { chars.next() } else { Some(c) });
    }
    text
}

pub fn one_line(markdown: &str) -> String {
    markdown.replace("\\\n", " ").split_ascii_whitespace().collect::<Vec<_>>().join(" ")
}

/// Emphasis holds only without spaces inside its marks, and within one paragraph.
pub fn marked(mark: &str, inner: &str) -> String {
    let core = inner.trim();
    if core.is_empty() || core.contains("\n\n") {
        return inner.to_owned();
    }
    let space = |is_there: bool| if is_there { " " } else { "" };
    let before = space(inner.starts_with(char::is_whitespace));
    let after = space(inner.ends_with(char::is_whitespace));
    format!("{before}{mark}{core}{mark}{after}")
}

fn ticks(text: &str, least: usize) -> String {
    "`".repeat(text.split(|c| c != '`').map(|run| run.len() + 1).fold(least, usize::max))
}

pub fn code(text: &str) -> String {
    let ticks = ticks(text, 1);
    let pad = if text.contains('`') { " " } else { "" };
    if text.is_empty() {
        String::new()
    } else {
        format!("{ticks}{pad}{}{pad}{ticks}", text.replace('\n', " "))
    }
}

pub fn fenced(text: &str) -> String {
    block(&format!("{0}\n{1}\n{0}", ticks(text, 3), text.trim_matches('\n').trim_end()))
}

pub fn block(inner: &str) -> String {
    format!("\n\n{}\n\n", inner.trim().trim_end_matches('\\'))
}

pub fn heading(level: usize, inner: &str) -> String {
    match one_line(inner) {
        words if words.is_empty() => block(""),
        words => block(&format!("{} {words}", "#".repeat(level))),
    }
}

pub fn quote(inner: &str) -> String {
    block(&tidy(inner).lines().map(|line| format!("> {line}\n")).collect::<String>())
}

pub fn list(items: &[String], is_numbered: bool) -> String {
    let item = |(index, item): (usize, &String)| {
        let mark = if is_numbered { format!("{}. ", index + 1) } else { "- ".to_owned() };
        format!("{mark}{}\n", tidy(item).replace('\n', &format!("\n{}", " ".repeat(mark.len()))))
    };
    block(&items.iter().enumerate().map(item).collect::<String>())
}

/// The first row is the head.
pub fn table(rows: &[Vec<String>]) -> String {
    let rows: Vec<_> =
        rows.iter().filter(|row| row.iter().any(|cell| !cell.trim().is_empty())).collect();
    let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
    let cell =
        |cell: &String| format!(" {} |", one_line(cell).replace("\\|", "|").replace('|', "\\|"));
    let line = |(index, row): (usize, &&Vec<String>)| {
        let cells: String = row.iter().map(cell).collect();
        match index {
            0 => {
                format!("|{cells}{}\n|{}\n", " |".repeat(width - row.len()), " --- |".repeat(width))
            }
            _ => format!("|{cells}\n"),
        }
    };
    block(&rows.iter().enumerate().map(line).collect::<String>())
}

fn target(path: &str) -> String {
    let encoded = |c: char| {
        if c.is_ascii() && !c.is_ascii_graphic() || "()<>\\".contains(c) {
            format!("%{:02X}", c as u8)
        } else {
            c.to_string()
        }
    };
    path.chars().map(encoded).collect()
}

pub fn link(inner: &str, path: &str) -> String {
    format!("[{}]({})", one_line(inner), target(path))
}

/// A link, for a file that no browser shows as a picture.
pub fn image(caption: &str, name: &str, images: Images) -> String {
    let Some(path) = images(name.trim()) else { return caption.to_owned() };
    match extension(&path).as_str() {
        "png" | "jpg" | "jpeg" | "gif" | "svg" | "webp" => format!("!{}", link(caption, &path)),
        _ => link(&format!("{caption} {}", escaped(name)), &path),
    }
}

/// No spaces at the ends of lines, and no more than one blank line in a row.
pub fn tidy(markdown: &str) -> String {
    let mut lines = Vec::<&str>::new();
    let mut in_code = false;
    for line in markdown.trim().lines().map(str::trim_end) {
        in_code ^= line.trim_start().starts_with("```");
        match lines.last_mut() {
            Some(&mut "") if line.is_empty() && !in_code => continue,
            // A hard break at the end of a paragraph would show as a backslash.
            Some(last) if line.is_empty() && !in_code && !last.ends_with("\\\\") => {
                *last = last.trim_end_matches('\\')
            }
            _ => {}
        }
        lines.push(line);
    }
    lines.join("\n")
}
