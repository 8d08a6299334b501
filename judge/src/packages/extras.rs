//! `problem.agon.yaml`: what the format cannot say, for Agon's importer. Other tools pass over it.

use super::yaml::quoted;
use crate::load::{Value, build_options};
use crate::model::build_options::DEFAULT_STANDARD;
use crate::model::{BuildOptions, Problem, Result, Rules, msg};

pub const EXTRAS: &str = "problem.agon.yaml";
/// The input validator of a package whose problem has none.
pub const ACCEPTS_ALL: &str = "// The format requires an input validator. This one accepts every input.\n\
    int main(void) { return 42; }\n";
const KEYS: [&str; 8] = [
    "format",
    "input_file",
    "output_file",
    "exact_time_limit",
    "online_judge",
    "macros",
    "standard",
    "validators_left_out",
];

pub struct Extras {
    pub input_file: Option<String>,
    pub output_file: Option<String>,
    pub exact_time_limit: bool,
    pub build_options: BuildOptions,
    pub validators_left_out: Vec<String>,
}

impl Extras {
    pub fn read(yaml: &Value) -> Result<Self> {
        let format = yaml.require("format", "1")?;
        if format.number()? != 1.0 {
            return Err(format.error(msg!("format-unknown", format = format.number()?, known = 1)));
        }
        yaml.allow(&KEYS)?;
        Ok(Self {
            input_file: yaml.optional("input_file", Value::text)?,
            output_file: yaml.optional("output_file", Value::text)?,
            exact_time_limit: yaml.or_default("exact_time_limit", Value::flag)?,
            build_options: build_options::read(yaml)?,
            validators_left_out: yaml.or_default("validators_left_out", |names| {
                names.items().iter().map(Value::text).collect()
            })?,
        })
    }

    /// The file's text for a problem.
    pub fn write(problem: &Problem, validators_left_out: &[String]) -> String {
        let Rules { input_file, output_file, exact_time_limit, .. } = &problem.rules;
        let mut yaml = format!(
            "# Only `agon import` reads this.\nformat: 1\nexact_time_limit: {exact_time_limit}\n"
        );
        for (key, file) in [("input_file", input_file), ("output_file", output_file)] {
            yaml.extend(file.as_ref().map(|file| format!("{key}: {}\n", quoted(file))));
        }
        let BuildOptions { online_judge, macros, standards } = &problem.build_options;
        if !online_judge {
            yaml += "online_judge: false\n";
        }
        // The package renames its programs, so each may use any of the standards.
        let mut standards = standards.clone();
        if standards.is_empty() && !problem.standard_of.is_empty() {
            standards.push(DEFAULT_STANDARD.to_owned());
        }
        standards.extend(problem.standard_of.values().flatten().cloned());
        for (key, list) in [
            ("macros", &macros[..]),
            ("standard", &standards),
            ("validators_left_out", validators_left_out),
        ] {
            if !list.is_empty() {
                yaml += &format!("{key}: {}\n", serde_json::json!(list));
            }
        }
        yaml
    }
}
