//! `problem.yaml`, and the time limit that DOMjudge keeps beside it.

use std::collections::BTreeMap;
use std::time::Duration;

use agon_sandbox::ByteSize;

use crate::load::Value;
use crate::model::units::{parse_duration, parse_size};
use crate::model::{Error, Locale, Result, msg};
use crate::packages::import::draft::{Draft, TimeLimit};
use crate::packages::import::package::Package;
use crate::packages::import::statement::locale_of;

const FILE: &str = "problem.yaml";
const INI: &str = "domjudge-problem.ini";
/// The format's typical system default.
const MEMORY: ByteSize = ByteSize::mib(2048);
const MAX_SUBSTITUTED: usize = 16 << 20;

#[rustfmt::skip]
const KEYS: [&str; 22] = [
    "problem_format_version", "type", "name", "uuid", "version", "author", "credits", "source",
    "source_url", "license", "rights_owner", "embargo_until", "limits", "validation",
    "validator_flags", "grading", "scoring", "keywords", "languages", "allow_file_writing",
    "constants", "libraries",
];

#[rustfmt::skip]
const LIMITS: [&str; 14] = [
    "time_limit", "time_resolution", "time_multiplier", "time_multipliers", "time_safety_margin",
    "memory", "output", "code", "compilation_time", "compilation_memory", "validation_time",
    "validation_memory", "validation_output", "validation_passes",
];

#[derive(Default)]
pub struct Metadata {
    pub is_legacy: bool,
    pub is_scoring: bool,
    pub is_interactive: bool,
    /// Whether it asks for an output validator. In 2025-09, having one is enough.
    pub is_custom: bool,
    /// Whether a legacy output validator writes `score.txt`.
    pub validator_scores: bool,
    pub validator_flags: Vec<String>,
    /// By `name`, and by `name.variant`.
    constants: BTreeMap<String, String>,
}

/// A list, or words in one text.
pub fn words(value: &Value) -> Result<Vec<String>> {
    if value.is_list() {
        value.texts()
    } else {
        Ok(value.text()?.split_whitespace().map(str::to_owned).collect())
    }
}

pub fn optional_words(value: Option<&Value>) -> Result<Vec<String>> {
    value.map_or(Ok(Vec::new()), words)
}

pub fn unknown_value(value: &Value, word: &str) -> Error {
    value.error(msg!("value-unknown", key = value.key, value = word))
}

/// Says which keys mean nothing to the format, as its own tools would.
pub fn note_unknown(table: &Value, known: &[&str], file: &str, draft: &mut Draft) -> Result<()> {
    let keys = table.entries()?.iter().map(|entry| entry.key.as_str());
    let unknown: Vec<_> = keys.filter(|key| !known.contains(key)).take(20).collect();
    if !unknown.is_empty() {
        draft.notes.push(msg!("icpc-keys-unknown", file, keys = unknown.join(", ")));
    }
    Ok(())
}

impl Metadata {
    pub fn read(package: &Package, draft: &mut Draft) -> Result<Self> {
        let text = package.optional_text(FILE)?.unwrap_or_default();
        let yaml = Value::parse_yaml(package.path_of(FILE), text)?;
        note_unknown(&yaml, &KEYS, FILE, draft)?;
        #[rustfmt::skip]
        let versions = [
            ("legacy", true), ("legacy-icpc", true), ("2025-09", false), ("2025-09-draft", false),
            ("2023-07", false), ("2023-07-draft", false), ("draft", false),
        ];
        let version =
            yaml.optional("problem_format_version", |version| version.choice(&versions))?;
        let mut metadata = Self {
            is_legacy: version.unwrap_or(true),
            validator_flags: yaml.or_default("validator_flags", words)?,
            constants: yaml.or_default("constants", constants)?,
            ..Self::default()
        };
        metadata.read_kind(&yaml, draft)?;
        metadata.read_limits(&yaml, draft)?;
        read_title_and_credits(&yaml, draft)?;
        read_domjudge(package, &mut metadata, &yaml, draft)?;
        if yaml.or_default("languages", words)?.iter().any(|language| language != "all") {
            draft.notes.push(msg!("icpc-not-enforced", key = "languages"));
        }
        Ok(metadata)
    }

    fn read_kind(&mut self, yaml: &Value, draft: &mut Draft) -> Result<()> {
        for value in ["type", "validation"].iter().filter_map(|key| yaml.get(key)) {
            for word in words(value)? {
                match word.as_str() {
                    "pass-fail" | "default" => {}
                    "scoring" => self.is_scoring = true,
                    "custom" => self.is_custom = true,
                    "score" => self.validator_scores = true,
                    "interactive" => self.is_interactive = true,
                    "multi-pass" => draft.passes = Some(2),
                    "submit-answer" => draft.output_only = true,
                    _ => return Err(unknown_value(value, &word)),
                }
            }
        }
        self.is_custom |= self.is_interactive || draft.passes.is_some();
        let objective =
            yaml.get("grading").or(yaml.get("scoring")).and_then(|table| table.get("objective"));
        match objective.filter(|_| self.is_scoring) {
            Some(objective) if objective.text()? != "max" => {
                Err(objective.error(msg!("icpc-minimises")))
            }
            _ => Ok(()),
        }
    }

    fn read_limits(&self, yaml: &Value, draft: &mut Draft) -> Result<()> {
        let limit = |key: &str| yaml.get("limits")?.get(key);
        yaml.optional("limits", |limits| note_unknown(limits, &LIMITS, FILE, draft))?;
        let size = |value: &Value| {
            value.number().and_then(|mib| value.parsed(|_| parse_size(&format!("{mib:.4}MiB"))))
        };
        let time = |value: &Value| value.parsed(seconds);
        draft.memory_limit = Some(limit("memory").map_or(Ok(MEMORY), size)?);
        draft.output_limit = limit("output").map(size).transpose()?;
        let factor =
            limit("time_multiplier").or_else(|| limit("time_multipliers")?.get("ac_to_time_limit"));
        draft.time_limit = match limit("time_limit") {
            Some(given) => TimeLimit::Given(time(given)?),
            None => TimeLimit::Inferred {
                factor: factor.map_or(Ok(if self.is_legacy { 5.0 } else { 2.0 }), Value::number)?,
                step: limit("time_resolution").map_or(Ok(Duration::from_secs(1)), time)?,
            },
        };
        if let (Some(passes), Some(given)) = (&mut draft.passes, limit("validation_passes")) {
            *passes = given.number()? as usize;
        }
        for (key, own) in [
            ("code", 0.0),
            ("compilation_time", 30.0),
            ("validation_time", 30.0),
            ("validation_memory", 2048.0),
        ] {
            if limit(key).map(Value::number).transpose()?.is_some_and(|given| given > own) {
                draft.notes.push(msg!("icpc-not-enforced", key = format!("limits.{key}")));
            }
        }
        Ok(())
    }

    pub fn has_constants(&self) -> bool {
        !self.constants.is_empty()
    }

    /// Replaces each constant's name between `open` and `close`. Any other name stays.
    pub fn substitute(&self, text: &str, open: &str, close: &str) -> String {
        let mut result = String::new();
        let mut rest = text;
        while let Some(at) = rest.find(open).filter(|_| result.len() < MAX_SUBSTITUTED) {
            let after = &rest[at + open.len()..];
            let length = after.find(|c: char| !c.is_alphanumeric() && !"_.".contains(c));
            let (name, tail) = after.split_at(length.unwrap_or(0));
            let found = self.constants.get(name).map(String::as_str).zip(tail.strip_prefix(close));
            let (value, tail) = found.unwrap_or((&rest[at..=at], &rest[at + 1..]));
            result = result + &rest[..at] + value;
            rest = tail;
        }
        result + rest
    }
}

fn seconds(text: &str) -> Result<Duration> {
    let text = text.trim();
    parse_duration(&text.parse::<f64>().map_or(text.to_owned(), |seconds| format!("{seconds}s")))
}

fn constants(table: &Value) -> Result<BTreeMap<String, String>> {
    let mut constants = BTreeMap::new();
    for constant in table.entries()? {
        for variant in constant.entries().unwrap_or_default() {
            constants.insert(format!("{}.{}", constant.key, variant.key), variant.text()?);
        }
        let value = constant.get("value").unwrap_or(constant).text()?;
        constants.insert(format!("{}.value", constant.key), value.clone());
        constants.insert(constant.key.clone(), value);
    }
    Ok(constants)
}

fn read_title_and_credits(yaml: &Value, draft: &mut Draft) -> Result<()> {
    if let Some(name) = yaml.get("name") {
        let names = name.entries().unwrap_or(std::slice::from_ref(name));
        for locale in Locale::ALL {
            let own = names.iter().find(|name| locale_of(&name.key) == Some(locale));
            draft.title.0.extend(own.map(Value::text).transpose()?.map(|text| (locale, text)));
        }
        if draft.title.0.is_empty()
            && let Some(first) = names.first()
        {
            draft.title.0.push((Locale::En, first.text()?));
        }
    }
    let credits = yaml.get("credits").map(|credits| credits.get("authors").unwrap_or(credits));
    let keys = ["author", "source", "source_url", "rights_owner", "license"];
    for value in credits.into_iter().chain(keys.iter().filter_map(|key| yaml.get(key))) {
        let names: Vec<_> =
            value.items().iter().flat_map(|one| one.get("name").unwrap_or(one).text()).collect();
        if !names.is_empty() {
            draft.credits.push(format!("{}: {}", value.key, names.join(", ")));
        }
    }
    Ok(())
}

/// A limit in `problem.yaml` comes first, then `.timelimit`, then the `.ini`.
fn read_domjudge(
    package: &Package,
    metadata: &mut Metadata,
    yaml: &Value,
    draft: &mut Draft,
) -> Result<()> {
    let ini = package.optional_text(INI)?.unwrap_or_default();
    let setting = |key: &str| {
        let mut pairs = ini.lines().filter_map(|line| line.split_once('='));
        let value = pairs.rfind(|(name, _)| name.trim() == key)?.1.trim().trim_matches(['"', '\'']);
        (!value.is_empty()).then(|| value.to_owned())
    };
    let own_file = package.optional_text(".timelimit")?;
    let given =
        own_file.map(|text| (".timelimit", text)).or_else(|| Some((INI, setting("timelimit")?)));
    if let (TimeLimit::Inferred { .. }, Some((file, text))) = (draft.time_limit, given) {
        let time = seconds(&text).map_err(|error| error.in_file(&package.path_of(file)))?;
        draft.time_limit = TimeLimit::Given(time);
    }
    if draft.title.0.is_empty() {
        draft.title.0.extend(setting("name").map(|name| (Locale::En, name)));
    }
    if let Some(args) = setting("special_compare_args")
        && yaml.get("validator_flags").is_none()
    {
        metadata.validator_flags.extend(args.split_whitespace().map(str::to_owned));
    }
    match ["special_run", "special_compare"].into_iter().find(|key| setting(key).is_some()) {
        Some(key) if !metadata.is_custom => {
            Err(package.error(INI, msg!("icpc-server-program", key)))
        }
        _ => Ok(()),
    }
}
