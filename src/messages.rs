//! The command line's own messages. The judge's are in its library.

use agon_judge::Catalogue;

macro_rules! sources {
    ($locale:literal) => {
        sources!($locale: "judging", "why", "record", "serve", "course", "games", "grade", "import", "export", "help")
    };
    ($locale:literal: $($topic:literal),*) => {
        concat!($(include_str!(concat!("../locales/", $locale, "/", $topic, ".ftl")), "\n"),*)
    };
}

pub static CATALOGUE: Catalogue = Catalogue::new(sources!("en"), sources!("el"));

/// What the browser formats for itself, for each of `Locale::ALL`.
pub static FOR_BROWSER: [&str; 2] = [
    sources!("en": "judging", "why", "record", "course", "games", "page"),
    sources!("el": "judging", "why", "record", "course", "games", "page"),
];

macro_rules! msg {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        agon_judge::Message::new(&$crate::messages::CATALOGUE, $id, vec![$((stringify!($name), $value.to_string())),*])
    };
}

/// A message as text that is safe for the terminal, in the language of `$app`.
macro_rules! say {
    ($app:expr, $($message:tt)*) => {
        $crate::cli::render::text::safe(&$crate::messages::msg!($($message)*).text($app.locale))
    };
}
pub(crate) use {msg, say};
