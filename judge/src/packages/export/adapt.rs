//! Makes a validator, checker or interactor speak another judge's protocol, and proves that the
//! result builds. The adapters are in `kit/adapters/`.

use std::collections::BTreeMap;

use super::Exporter;
use super::source::{self, Settings};
use crate::engine::{build, sources};
use crate::model::{
    BuildOptions, BuildWith, Error, Event, Program, Protocol, Result, Tool, bounds, msg,
};
use crate::packages::paths::is_header;

const COMPARE: &str = include_str!("../../../kit/adapters/compare.c");
const LIBRARIES: [&str; 4] = ["kit.h", "kit.py", "testlib.h", "validate.h"];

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

/// The program follows the protocol `own`, and the other judge calls it by `caller`.
#[derive(Clone, Copy)]
pub struct Adaptation {
    pub role: Role,
    pub own: Protocol,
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
        let compiler = &self.compiler;
        let file = format!("{name}.{}", self.extension);
        match self.extension {
            "py" => format!("cp {file} {output} && chmod +x {output}"),
            "rs" if is_static => {
                format!("{compiler} -C target-feature=+crt-static -o {output} {file}")
            }
            "rs" => format!("{compiler} -o {output} {file}"),
            _ if is_static => format!("{compiler} -static -o {output} {file} -lm -pthread"),
            _ => format!("{compiler} -o {output} {file} -lm -pthread"),
        }
    }
}

/// One way to write a tool for the other judge, and how to build the same thing here.
struct Candidate {
    adapted: Adapted,
    build_with: BuildWith,
    standard: Option<String>,
}

impl Candidate {
    fn new(extension: &'static str, source: String, compiler: String) -> Self {
        let adapted = Adapted { extension, source, compiler, executable: Vec::new() };
        Self { adapted, build_with: BuildWith::LanguageCommand, standard: None }
    }
}

/// One source in a language that has an adapter, with nothing beside it but headers and the kit.
pub fn can_adapt(tool: &Tool) -> bool {
    let Program { language, files, .. } = &tool.program;

    ["c", "cpp", "rust", "python", "pypy"].contains(&language.id.as_str())
        && files[1..].iter().all(|(name, _)| name == "kit.py" || is_header(name))
}

impl Exporter<'_> {
    pub(super) fn adapt(&self, tool: &Tool, how: Adaptation) -> Result<Adapted> {
        let refusal = |message| Error::user(message).in_file(tool.origin.as_ref());
        if !can_adapt(tool) {
            return Err(refusal(msg!("export-tool-language")));
        }
        (self.observer)(Event::Compiling);
        let mut last_log = String::new();
        for Candidate { adapted, build_with, standard } in self.candidates(tool, how)? {
            let Program { language, options, .. } = &tool.program;
            let mut whole =
                sources::program(self.context, language, "main", adapted.source.as_bytes())?;
            whole.build_with = build_with;
            whole.options = BuildOptions { standards: Vec::from_iter(standard), ..options.clone() };
            match build::compile(self.context, &whole)? {
                Ok(_) if adapted.extension == "py" => {
                    self.programs.executable(tool).map_err(Error::owned_by_user)?;
                    return Ok(Adapted { executable: adapted.source.clone().into(), ..adapted });
                }
                Ok(built) => {
                    let executable = std::fs::read(built.build.folder.join("program"))?;
                    return Ok(Adapted { executable, ..adapted });
                }
                Err(log) => last_log = log,
            }
        }
        // If it does not build as it is, that is the fault to report.
        self.programs.executable(tool).map_err(Error::owned_by_user)?;
        Err(refusal(msg!("export-tool-does-not-build", log = last_log.trim_end())))
    }

    /// In the order in which they are tried.
    fn candidates(&self, tool: &Tool, how: Adaptation) -> Result<Vec<Candidate>> {
        let settings = self.settings(tool, how)?;
        let Program { language, options, build_with, .. } = &tool.program;
        let mut files = self.texts(&tool.program)?;
        let main = files.remove(&tool.program.files[0].0).unwrap_or_default();
        let rust = |edition, build_with_edition| {
            let links_kit = matches!(build_with, BuildWith::RustKit(_));
            let source = source::rust(&settings, &main, links_kit, edition);
            let compiler = format!("rustc --edition {edition} -O");
            Candidate { build_with: build_with_edition, ..Candidate::new("rs", source, compiler) }
        };
        let c = |extension, compiler, usual_standard| {
            let source = source::c(&settings, &main, &files);
            let own = BuildOptions { online_judge: false, ..options.clone() };
            let macros = own.macro_flags(&language.define);
            let macros = macros.iter().flat_map(|flag| shlex::try_quote(flag));
            let macros: String = macros.map(|flag| format!(" {flag}")).collect();
            let candidate = |flags: &[String]| {
                let flag = flags.first().map_or(usual_standard, String::as_str);
                let mut standards = language.standards.iter();
                let named = standards.find(|(_, known)| known.iter().any(|one| one == flag));
                let standard = named.map(|(name, _)| name.clone());
                let compiler = format!("{compiler} {flag} -O2{macros}");
                Candidate { standard, ..Candidate::new(extension, source.clone(), compiler) }
            };
            own.standard_flags(language).into_iter().map(candidate).collect()
        };
        Ok(match language.id.as_str() {
            "c" => c("c", "cc", "-std=gnu17"),
            "cpp" => c("cpp", "c++", "-std=gnu++20"),
            // A judge's compiler may not know 2024 yet.
            "rust" => {
                vec![rust("2021", BuildWith::LanguageCommand), rust("2024", BuildWith::Rust2024)]
            }
            _ => {
                let kit = files.get("kit.py").map(|kit| ("kit", kit.as_str()));
                let modules: Vec<_> =
                    kit.into_iter().chain([("__main__", main.as_str())]).collect();
                vec![Candidate::new("py", source::python(&settings, &modules), String::new())]
            }
        })
    }

    /// A checker, for a comparison that the other judge does not have.
    pub(super) fn comparer(&mut self, how: Adaptation) -> Result<Adapted> {
        let args = self.comparison_flags()?.split_whitespace().map(str::to_owned).collect();
        let c = self.context.languages().named("c")?;
        let program = sources::program(self.context, c, "main", COMPARE.as_bytes())?;
        let tool = Tool { program, args, origin: "compare.c".to_owned() };
        self.adapt(&tool, Adaptation { own: Protocol::Testlib, ..how })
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
            ("speaks", protocol(how.own)),
            ("partial", ["fail", "reject", "score", "multiplier"][how.partial as usize]),
            ("messages", if self.suite.rules.exam { "hidden" } else { "shown" }),
            ("full_points", &self.suite.task.full_points().to_string()),
            ("lang", self.context.locale.code()),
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
            let hash = self.context.store().read(&test.input)?.iter().fold(0xcbf29ce484222325, mix);
            let bounds = bounds::encode(&self.suite.groups[test.group].bounds);
            let (first, first_bounds) = known.entry(hash).or_insert((&test.name, bounds.clone()));
            if *first_bounds != bounds {
                let message = msg!("export-bounds-ambiguous", first, second = test.name);
                return Err(Error::user(message).in_file(tool.origin.as_ref()));
            }
        }
        Ok(known.iter().map(|(hash, (_, bounds))| format!("{hash:016x} {bounds}")).collect())
    }

    /// Whether it may give part of a test's worth. One that does so unforeseen is a judge error
    /// on the other judge, never a wrong score.
    pub(super) fn may_be_partial(&self, tool: &Tool) -> Result<bool> {
        match self.suite.task.protocol() {
            Protocol::Testlib => {
                self.mentions(tool, &["partial", "quitp", "_points", "\"points", "'points"])
            }
            Protocol::Icpc => Ok(false),
            Protocol::Cms => Ok(true),
        }
    }

    pub(super) fn scores_partly(&self) -> Result<bool> {
        let mut tools = self.suite.task.programs();
        tools.try_fold(false, |found, tool| Ok(found || self.may_be_partial(tool)?))
    }

    pub(super) fn mentions(&self, tool: &Tool, words: &[&str]) -> Result<bool> {
        Ok(self.own_sources(tool)?.iter().any(|text| words.iter().any(|word| text.contains(word))))
    }

    /// The texts of a program's files, but for the libraries.
    pub(super) fn own_sources(&self, tool: &Tool) -> Result<Vec<String>> {
        let mut texts = self.texts(&tool.program)?;
        texts.retain(|name, _| !LIBRARIES.contains(&name.as_str()));
        Ok(texts.into_values().collect())
    }

    fn texts(&self, program: &Program) -> Result<BTreeMap<String, String>> {
        let store = self.context.store();
        let files = program.files.iter();
        files.map(|(name, blob)| Ok((name.clone(), store.read_text(blob)?))).collect()
    }
}
