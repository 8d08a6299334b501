//! Text for people, kept as an id and arguments until its language is known.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};

/// A human language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Locale {
    /// English.
    #[default]
    En,
    /// Greek.
    El,
}

impl Locale {
    /// Every language that Agon speaks.
    pub const ALL: [Self; 2] = [Self::En, Self::El];

    /// Its code: `en` or `el`.
    pub fn code(self) -> &'static str {
        ["en", "el"][self as usize]
    }
}

/// A problem's own text, in one language or several.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Localized(pub(crate) Vec<(Locale, String)>);

impl Localized {
    /// The text in `locale`, or else in any language.
    pub fn get(&self, locale: Locale) -> &str {
        let found = self.0.iter().find(|(known, _)| *known == locale).or(self.0.first());
        found.map_or("", |(_, text)| text)
    }
}

/// Fluent sources, one for each of [`Locale::ALL`], parsed on first use.
pub struct Catalogue {
    sources: [&'static str; 2],
    bundles: [OnceLock<FluentBundle<FluentResource>>; 2],
}

impl Catalogue {
    /// Makes a catalogue from the text of its two Fluent files.
    pub const fn new(english: &'static str, greek: &'static str) -> Self {
        Self { sources: [english, greek], bundles: [OnceLock::new(), OnceLock::new()] }
    }

    fn format(&self, locale: Locale, id: &str, args: &FluentArgs) -> Option<String> {
        let bundle = self.bundles[locale as usize].get_or_init(|| {
            let source = self.sources[locale as usize].to_owned();
            let resource = FluentResource::try_new(source).unwrap_or_else(|(parsed, _)| parsed);
            let mut bundle =
                FluentBundle::new_concurrent(locale.code().parse().into_iter().collect());
            // Terminals draw the Unicode isolation marks as boxes.
            bundle.set_use_isolating(false);
            bundle.add_resource_overriding(resource);
            bundle
        });
        let pattern = bundle.get_message(id)?.value()?;
        Some(bundle.format_pattern(pattern, Some(args), &mut Vec::new()).into_owned())
    }
}

macro_rules! sources {
    ($locale:literal) => {
        sources!($locale: "judge", "build", "export", "bare", "import", "olympiad", "cases",
            "checktestdata", "slowness", "causes", "shrinking")
    };
    ($locale:literal: $($topic:literal),*) => {
        concat!($(include_str!(concat!("../../locales/", $locale, "/", $topic, ".ftl")), "\n"),*)
    };
}

pub(crate) static CATALOGUE: Catalogue = Catalogue::new(sources!("en"), sources!("el"));

/// A sentence from a [`Catalogue`] with its arguments, not yet in any language.
#[derive(Clone)]
pub struct Message {
    catalogue: &'static Catalogue,
    id: &'static str,
    args: Vec<(&'static str, String)>,
}

impl Message {
    /// Makes the message with this id in the catalogue.
    pub fn new(
        catalogue: &'static Catalogue,
        id: &'static str,
        args: Vec<(&'static str, String)>,
    ) -> Self {
        Self { catalogue, id, args }
    }

    /// Its id in the catalogue.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// Writes it in `locale`, or else in English.
    pub fn text(&self, locale: Locale) -> String {
        let args = self.args.iter().map(|(name, text)| (*name, fluent_value(text))).collect();
        let format = |locale| self.catalogue.format(locale, self.id, &args);
        format(locale).or_else(|| format(Locale::En)).unwrap_or_else(|| self.id.to_owned())
    }
}

impl std::fmt::Debug for Message {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.text(Locale::En))
    }
}

/// Counts become numbers, to select plural forms. Anything else stays exactly as it is written.
fn fluent_value(text: &str) -> FluentValue<'_> {
    match text.parse::<u32>() {
        Ok(count) if count.to_string() == text => count.into(),
        _ => text.into(),
    }
}

/// Makes a [`Message`]. An argument is `name = value`, or just `name` for a variable of that name.
macro_rules! msg {
    (@value $name:ident) => { $name.to_string() };
    (@value $name:ident $value:expr) => { $value.to_string() };
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::model::Message::new(
            &$crate::model::message::CATALOGUE,
            $id,
            vec![$((stringify!($name), $crate::model::msg!(@value $name $($value)?))),*],
        )
    };
}
pub(crate) use msg;
