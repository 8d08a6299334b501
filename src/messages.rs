//! Text for people: the application's messages, and untrusted text made harmless to show.
//! The judge's messages are in its library.

use agon_judge::Catalogue;

macro_rules! sources {
    ($locale:literal) => {
        sources!($locale: "judging", "why", "build", "record", "serve", "course", "games", "grade", "import", "export", "print", "cases", "class", "contests", "workers", "help")
    };
    ($locale:literal: $($topic:literal),*) => {
        concat!($(include_str!(concat!("../locales/", $locale, "/", $topic, ".ftl")), "\n"),*)
    };
}

pub static CATALOGUE: Catalogue = Catalogue::new(sources!("en"), sources!("el"));

/// What the browser formats for itself, for each of `Locale::ALL`.
pub static FOR_BROWSER: [&str; 2] = [
    sources!("en": "judging", "why", "record", "course", "games", "cases", "class", "contests", "workers", "page", "class-page"),
    sources!("el": "judging", "why", "record", "course", "games", "cases", "class", "contests", "workers", "page", "class-page"),
];

/// Makes a message. An argument is `name = value`, or just `name` for a variable of that name.
macro_rules! msg {
    (@value $name:ident) => { $name.to_string() };
    (@value $name:ident $value:expr) => { $value.to_string() };
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        agon_judge::Message::new(
            &$crate::messages::CATALOGUE,
            $id,
            vec![$((stringify!($name), $crate::messages::msg!(@value $name $($value)?))),*],
        )
    };
}

/// A message as text that is safe for the terminal, in the language of `$reader.locale`.
macro_rules! say {
    ($reader:expr, $($message:tt)*) => {
        $crate::messages::safe(&$crate::messages::msg!($($message)*).text($reader.locale))
    };
}
pub(crate) use {msg, say};

/// Shows, rather than obeys, whatever could move the cursor, change the colour or reorder text.
/// Line breaks and tabs are kept.
pub fn safe(raw: &str) -> String {
    escaped(raw, &['\n', '\t'])
}

/// [`safe`], on one line.
pub fn safe_line(raw: &str) -> String {
    escaped(raw, &[])
}

/// At most `most` characters, and then an ellipsis if there were more.
pub fn abridged(text: &str, most: usize) -> String {
    text.char_indices().nth(most).map_or(text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

fn escaped(raw: &str, kept: &[char]) -> String {
    let mut text = String::with_capacity(raw.len());
    for c in raw.chars() {
        match c {
            '\0'..='\x1f' if !kept.contains(&c) => text.extend(char::from_u32(0x2400 + c as u32)),
            '\x7f'..='\u{9f}'
            | '\u{200b}'..='\u{200f}'
            | '\u{2028}'..='\u{202e}'
            | '\u{2066}'..='\u{2069}'
            | '\u{feff}' => text.extend(c.escape_unicode()),
            _ => text.push(c),
        }
    }
    text
}
