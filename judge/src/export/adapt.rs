//! Makes a validator, checker or interactor speak another judge's protocol, and proves that the
//! result builds. The adapters are in `kit/adapters/`.

use std::collections::BTreeMap;

use super::Exporter;
use super::source::{self, Settings};
use crate::message::msg;
use crate::problem::build_options::BuildOptions;
use crate::problem::calls::extension;
use crate::problem::{Protocol, bounds};
use crate::program::{Program, Tool};
use crate::{Error, Event, Result};

const COMPARE: &str = include_str!("../../kit/adapters/compare.c");

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Validator,
    Checker,
    Interactor,
}

/// What becomes of a ruling between right and wrong.
#[derive(Clone, Copy, PartialEq)]
pub enum Partial {
    /// A judge error, for a program that is not expected to give one.
    Fail,
    Reject,
    /// The share of the points that the first flag gives, in `score.txt`.
    Score,
    Multiplier,
}

#[derive(Clone, Copy)]
pub struct Adaptation {
    pub role: Role,
    pub speaks: Protocol,
    pub caller: Protocol,
    pub partial: Partial,
}

pub struct Adapted {
    pub extension: &'static str,
    pub source: String,
    /// The compiler and its flags; empty for a script.
    pub compiler: String,
    pub executable: Vec<u8>,
}

impl Adapted {
    /// A shell command that makes `output` from `NAME.EXTENSION`.
    pub fn command(&self, name: &str, output: &str, is_static: bool) -> String {
        let (compiler, file) = (&self.compiler, format!("{name}.{}", self.extension));
        match (self.extension, is_static) {
            ("py", _) => format!("cp {file} {output} && chmod +x {output}"),
            ("rs", true) => format!("{compiler} -C target-feature=+crt-static -o {output} {file}"),
            ("rs", false) => format!("{compiler} -o {output} {file}"),
            (_, true) => format!("{compiler} -static -o {output} {file} -lm -pthread"),
            (_, false) => format!("{compiler} -o {output} {file} -lm -pthread"),
        }
    }
}

/// One source in a language that has an adapter, with nothing beside it but headers and the kit.
pub fn can_adapt(tool: &Tool) -> bool {
    let Program { language, files, .. } = &tool.program;
    let is_joined =
        |name: &str| name == "kit.py" || matches!(extension(name).as_str(), "h" | "hpp");
    ["c", "cpp", "rust", "python", "pypy"].contains(&language.as_str())
        && files[1..].iter().all(|(name, _)| is_joined(name))
}

impl Exporter<'_> {
    pub(super) fn adapt(&self, tool: &Tool, how: Adaptation) -> Result<Adapted> {
        let refusal = |message| Error::user(message).in_file(tool.origin.as_ref());
        if !can_adapt(tool) {
            return Err(refusal(msg!("export-tool-language")));
        }
        (self.observer)(Event::Compiling);
        let (settings, program) = (self.settings(tool, how)?, &tool.program);
        let mut files = self.texts(program)?;
        let main = files.remove(&program.files[0].0).unwrap_or_default();
        let rust = |edition| {
            let source = source::rust(&settings, &main, program.links_kit, edition);
            ("rs", source, format!("rustc --edition {edition} -O"))
        };
        let language = self.judge.languages.named(&program.language)?;
        let c = |extension, compiler, usual_standard| {
            let source = source::c(&settings, &main, &files);
            let own = BuildOptions { online_judge: false, ..program.options.clone() };
            let macros = own.macro_flags(&language.define);
            let macros = macros.iter().flat_map(|flag| shlex::try_quote(flag));
            let macros: String = macros.map(|flag| format!(" {flag}")).collect();
            let attempt = |standard: &[String]| {
                let flag = standard.first().map_or(usual_standard, String::as_str);
                (extension, source.clone(), format!("{compiler} {flag} -O2{macros}"))
            };
            own.standard_flags(language).into_iter().map(attempt).collect()
        };
        let attempts = match program.language.as_str() {
            "c" => c("c", "cc", "-std=gnu17"),
            "cpp" => c("cpp", "c++", "-std=gnu++20"),
            // Agon builds the kit's users as 2024, which a judge's compiler may not know yet.
            "rust" if program.links_kit => vec![rust("2021"), rust("2024")],
            "rust" => vec![rust("2021")],
            _ => {
                let kit = files.get("kit.py").map(|kit| ("kit", kit.as_str()));
                let modules: Vec<_> =
                    kit.into_iter().chain([("__main__", main.as_str())]).collect();
                vec![("py", source::python(&settings, &modules), String::new())]
            }
        };
        let mut last_log = String::new();
        for (extension, source, compiler) in attempts {
            let mut whole = self.judge.program(language, "main", source.as_bytes())?;
            whole.links_kit = compiler.contains("--edition 2024");
            let is_named =
                |(_, flags): &(_, &Vec<String>)| flags.iter().any(|flag| compiler.contains(flag));
            let standards =
                language.standards.iter().filter(is_named).map(|(name, _)| name.clone());
            whole.options =
                BuildOptions { standards: standards.collect(), ..program.options.clone() };
            match self.judge.compile(&whole)? {
                Ok(_) if extension == "py" => {
                    self.workshop.executable(tool).map_err(Error::owned_by_user)?;
                    return Ok(Adapted {
                        extension,
                        executable: source.clone().into(),
                        source,
                        compiler,
                    });
                }
                Ok(built) => {
                    let executable = std::fs::read(built.build.folder.join("program"))?;
                    return Ok(Adapted { extension, source, compiler, executable });
                }
                Err(log) => last_log = log,
            }
        }
        // If it does not build as it is, that is the fault to report.
        self.workshop.executable(tool).map_err(Error::owned_by_user)?;
        Err(refusal(msg!("export-tool-does-not-build", log = last_log.trim_end())))
    }

    /// A checker, for a comparison that the other judge does not have.
    pub(super) fn comparer(&mut self, how: Adaptation) -> Result<Adapted> {
        let args = self.comparison_flags()?.split_whitespace().map(str::to_owned).collect();
        let program =
            self.judge.program(self.judge.languages.named("c")?, "main", COMPARE.as_bytes())?;
        let tool = Tool { program, args, origin: "compare.c".to_owned() };
        self.adapt(&tool, Adaptation { speaks: Protocol::Testlib, ..how })
    }

    fn settings(&self, tool: &Tool, how: Adaptation) -> Result<Settings> {
        let protocol = |protocol| match protocol {
            Protocol::Testlib => "testlib",
            Protocol::Icpc => "icpc",
            Protocol::Cms => "cms",
        };
        let texts = [
            ("caller", protocol(how.caller)),
            ("role", ["validator", "checker", "interactor"][how.role as usize]),
            ("speaks", protocol(how.speaks)),
            ("partial", ["fail", "reject", "score", "multiplier"][how.partial as usize]),
            ("messages", if self.suite.rules.exam { "hidden" } else { "shown" }),
            ("full_points", &self.suite.rules.full_points.to_string()),
            ("lang", self.judge.locale.code()),
            ("bounds", &bounds::encode(&self.problem.bounds)),
        ];
        let reads_bounds =
            how.role != Role::Validator && self.mentions(tool, &["Bounds", "AGON_BOUNDS"])?;
        let by_input = if reads_bounds { self.bounds_by_input(tool)? } else { Vec::new() };
        Ok(Settings {
            texts: texts.map(|(name, text)| (name, text.to_owned())).into(),
            lists: vec![("args", tool.args.clone()), ("bounds_by_input", by_input)],
        })
    }

    /// For each test, its input's FNV-1a hash and its bounds.
    fn bounds_by_input(&self, tool: &Tool) -> Result<Vec<String>> {
        let mut known = BTreeMap::new();
        for test in &self.suite.tests {
            let mix = |hash: u64, byte: &u8| (hash ^ u64::from(*byte)).wrapping_mul(0x100000001b3);
            let hash = self.judge.store.read(&test.input)?.iter().fold(0xcbf29ce484222325, mix);
            let bounds = bounds::encode(&self.suite.groups[test.group].bounds);
            let (first, first_bounds) = known.entry(hash).or_insert((&test.name, bounds.clone()));
            if *first_bounds != bounds {
                let message = msg!("export-bounds-ambiguous", first = first, second = test.name);
                return Err(Error::user(message).in_file(tool.origin.as_ref()));
            }
        }
        Ok(known.iter().map(|(hash, (_, bounds))| format!("{hash:016x} {bounds}")).collect())
    }

    /// Whether it may give part of a test's worth. One that does so unforeseen is a judge error
    /// on the other judge, never a wrong score.
    pub(super) fn may_be_partial(&self, tool: &Tool) -> Result<bool> {
        match self.suite.rules.protocol {
            Protocol::Testlib => {
                self.mentions(tool, &["partial", "quitp", "_points", "\"points", "'points"])
            }
            Protocol::Icpc => Ok(false),
            Protocol::Cms => Ok(true),
        }
    }

    pub(super) fn scores_partly(&self) -> Result<bool> {
        let mut tools = [&self.suite.checker, &self.suite.interactor].into_iter().flatten();
        tools.try_fold(false, |found, tool| Ok(found || self.may_be_partial(tool)?))
    }

    /// Whether one of the words is in the program's own text, which the libraries are not.
    pub(super) fn mentions(&self, tool: &Tool, words: &[&str]) -> Result<bool> {
        let mut texts = self.texts(&tool.program)?;
        texts.retain(|name, _| {
            !["kit.h", "kit.py", "testlib.h", "validate.h"].contains(&name.as_str())
        });
        Ok(texts.values().any(|text| words.iter().any(|word| text.contains(word))))
    }

    fn texts(&self, program: &Program) -> Result<BTreeMap<String, String>> {
        let text =
            |blob| Result::Ok(String::from_utf8_lossy(&self.judge.store.read(blob)?).into_owned());
        program.files.iter().map(|(name, blob)| Ok((name.clone(), text(blob)?))).collect()
    }
}
