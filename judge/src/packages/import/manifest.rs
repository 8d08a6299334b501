//! Writes a draft's `problem.toml` and `expected.toml` as a coach would: nothing that is a default.

use std::fmt::Display;
use std::time::Duration;

use agon_sandbox::ByteSize;

use super::draft::{Draft, Expected, Program};
use super::layout::Layout;
use crate::model::file_name::stem;
use crate::model::{
    Channel, Compare, Formula, FormulaStep, Locale, Localized, Overrides, Protocol, Scoring,
    ValidatorArgs, Verdict, score, text,
};

const WIDTH: usize = 100;

#[derive(Default)]
struct Toml(String);

impl Toml {
    fn set(&mut self, key: &str, value: impl Display) {
        self.0 += &format!("{key} = {value}\n");
    }

    fn maybe(&mut self, key: &str, value: Option<impl Display>) {
        value.into_iter().for_each(|value| self.set(key, value));
    }

    fn table(&mut self, header: &str) {
        self.0 += &format!("{}{header}\n", if self.0.is_empty() { "" } else { "\n" });
    }
}

pub fn problem(draft: &Draft, layout: &Layout, time: Duration, memory: ByteSize) -> String {
    let mut toml = Toml::default();
    for credit in &draft.credits {
        toml.0 += &format!("# {}\n", text::shortened(credit, 500).replace(char::is_control, " "));
    }
    toml.set("format", 1);
    toml.set("title", localized(&draft.title));
    toml.set("time_limit", quoted(&duration(time)));
    toml.set("memory_limit", size(memory));
    toml.maybe("output_limit", draft.output_limit.map(size));
    let total = score::rounded(draft.subtasks.iter().map(|subtask| subtask.points).sum());
    let max_score = if draft.subtasks.is_empty() { draft.max_score } else { Some(total) };
    toml.maybe("max_score", max_score.filter(|points| *points != 100.0));
    if draft.checker.is_none() && draft.interactor.is_none() {
        toml.maybe(
            "compare",
            Some(draft.compare).filter(|how| *how != Compare::Tokens).map(compare),
        );
        if let Compare::Floats { tolerance } = draft.compare {
            toml.set("tolerance", format!("{tolerance:e}"));
        }
    } else if draft.protocol != Protocol::Testlib {
        toml.set("protocol", quoted(if draft.protocol == Protocol::Icpc { "icpc" } else { "cms" }));
    }
    for (role, program, path) in [
        ("checker", &draft.checker, &layout.checker),
        ("interactor", &draft.interactor, &layout.interactor),
    ] {
        toml.maybe(
            role,
            program.as_ref().zip(path.as_ref()).map(|(program, path)| call(path, &program.args)),
        );
    }
    let validators = draft.validators.iter().zip(&layout.validators);
    toml.maybe(
        "validator",
        one_or_list(validators.map(|(program, path)| call(path, &program.args))),
    );
    toml.maybe("max_passes", draft.passes);
    let channel = Channel::NAMES.iter().find(|(_, channel)| *channel == draft.channel);
    toml.maybe(
        "channel",
        channel.filter(|_| draft.channel != Channel::Streams).map(|(name, _)| quoted(name)),
    );
    toml.maybe("instances", draft.instances.filter(|count| *count > 1));
    toml.maybe("full_points", draft.full_points);
    toml.maybe("input_file", draft.input_file.as_deref().map(quoted));
    toml.maybe("output_file", draft.output_file.as_deref().map(quoted));
    for (key, is_set) in [
        ("standard_streams", draft.standard_streams),
        ("output_only", draft.output_only),
        ("binary", draft.binary),
        ("processes", draft.processes),
        ("exact_time_limit", draft.exact_time_limit),
    ] {
        toml.maybe(key, is_set.then_some(true));
    }
    toml.maybe("scoring", sum(draft.scoring).filter(|_| draft.subtasks.is_empty()));
    toml.set("strict", false);
    building(&mut toml, draft, layout);
    subtasks(&mut toml, draft, layout);
    overrides(&mut toml, draft, layout);
    toml.0
}

fn building(toml: &mut Toml, draft: &Draft, layout: &Layout) {
    let names = |names: &[String]| one_or_list(names.iter().map(|name| quoted(name)));
    let options = &draft.build_options;
    toml.maybe("solution_file", names(&draft.solution_files));
    toml.maybe("macros", list(options.macros.iter().map(|name| quoted(name))));
    toml.maybe("online_judge", (!options.online_judge).then_some(false));
    toml.maybe("standard", names(&options.standards));
    if !layout.standards.is_empty() {
        toml.table("[standard_of]");
    }
    for (path, standards) in &layout.standards {
        toml.maybe(&quoted(path), names(standards));
    }
}

fn subtasks(toml: &mut Toml, draft: &Draft, layout: &Layout) {
    for (subtask, name) in draft.subtasks.iter().zip(&layout.subtasks) {
        toml.table("[[subtask]]");
        toml.set("name", quoted(name));
        toml.set("points", subtask.points);
        toml.maybe("about", (!subtask.about.0.is_empty()).then(|| localized(&subtask.about)));
        let needs = subtask.needs.iter().map(|&needed| layout.subtasks[needed].as_str());
        toml.maybe(
            "needs",
            list(subtask.needs_samples.then_some("samples").into_iter().chain(needs).map(quoted)),
        );
        let mut shared = layout.patterns(&subtask.tests);
        let holds_all =
            subtask.tests.iter().all(|&test| layout.tests[test].starts_with(&format!("{name}/")));
        shared.retain(|pattern| !holds_all && *pattern != format!("{name}/*"));
        toml.maybe("tests", list(shared.iter().map(|pattern| quoted(pattern))));
        match &subtask.formula {
            Some(rule) => toml.set("formula", formula(rule, layout)),
            None => toml.maybe("scoring", sum(subtask.scoring)),
        }
        let args = Some(&subtask.validator_args).filter(|args| **args != ValidatorArgs::Own);
        toml.maybe("validator_args", args.and_then(|args| validator_args(args, draft, layout)));
    }
}

fn overrides(toml: &mut Toml, draft: &Draft, layout: &Layout) {
    let mut alike: Vec<(&Overrides, Vec<usize>)> = Vec::new();
    for (index, test) in draft.tests.iter().enumerate() {
        match alike.iter_mut().rfind(|(known, _)| **known == test.overrides) {
            Some((_, tests)) => tests.push(index),
            None => alike.push((&test.overrides, vec![index])),
        }
    }
    for (own, tests) in alike {
        let mut keys = Toml::default();
        let words = |args: &Vec<String>| quoted(&command(args));
        keys.maybe("compare", own.compare.map(compare));
        keys.maybe("checker_args", own.checker_args.as_ref().map(words));
        keys.maybe(
            "validator_args",
            own.validator_args.as_ref().and_then(|args| validator_args(args, draft, layout)),
        );
        keys.maybe("args", Some(&own.args).filter(|args| !args.is_empty()).map(words));
        if !keys.0.is_empty() {
            toml.table("[[override]]");
            toml.maybe(
                "tests",
                list(layout.patterns(&tests).iter().map(|pattern| quoted(pattern))),
            );
            toml.0 += &keys.0;
        }
    }
}

/// Empty when every solution is simply accepted.
pub fn expected(draft: &Draft, layout: &Layout) -> String {
    let mut toml = Toml::default();
    for (solution, name) in draft.solutions.iter().zip(&layout.solutions) {
        let mut keys = Toml::default();
        verdicts(&mut keys, &solution.expected);
        let plain = keys.0.len();
        let passes = solution
            .passes
            .as_ref()
            .map(|passes| passes.iter().map(|&at| quoted(&layout.subtasks[at])));
        keys.maybe("passes", passes.map(|names| list(names).unwrap_or("[]".to_owned())));
        let range = |(least, most)| {
            if least == most { format!("{most}") } else { format!("[{least}, {most}]") }
        };
        keys.maybe("score", solution.score.map(range));
        keys.maybe("language", solution.language.as_deref().map(quoted));
        let is_folder = !layout.files.contains_key(&format!("solutions/{name}"));
        keys.maybe("main", solution.main.as_deref().filter(|_| is_folder).map(quoted));
        for (tests, expected) in &solution.expected_on {
            keys.table(&format!("[[{}.on]]", quoted(name)));
            keys.maybe("tests", list(layout.patterns(tests).iter().map(|pattern| quoted(pattern))));
            verdicts(&mut keys, expected);
        }
        if is_folder || keys.0.len() > plain || solution.expected != Expected::default() {
            toml.table(&format!("[{}]", quoted(name)));
            toml.0 += &keys.0;
        }
    }
    toml.0
}

fn verdicts(toml: &mut Toml, expected: &Expected) {
    let codes =
        |verdicts: &[Verdict]| one_or_list(verdicts.iter().map(|verdict| quoted(verdict.code())));
    toml.set("verdict", codes(&expected.failures).unwrap_or(quoted("AC")));
    toml.maybe("required", expected.required.as_deref().and_then(codes));
}

fn formula(formula: &Formula, layout: &Layout) -> String {
    let step = |step: &FormulaStep| match step {
        FormulaStep::Combine(rule) => quoted(&rule.to_string()),
        FormulaStep::Program(scorer) => {
            call(layout.scorer.as_deref().unwrap_or(&scorer.file), &scorer.args)
        }
    };
    let mut keys = vec![format!(
        "steps = [{}]",
        formula.steps.iter().map(step).collect::<Vec<_>>().join(", ")
    )];
    keys.extend((formula.accepted != 1.0).then(|| format!("accepted = {}", formula.accepted)));
    keys.extend((formula.rejected != 0.0).then(|| format!("rejected = {}", formula.rejected)));
    keys.extend(formula.runs_on.then(|| "runs_on = true".to_owned()));
    format!("{{ {} }}", keys.join(", "))
}

/// The draft's arguments name validators as the package does.
fn validator_args(args: &ValidatorArgs, draft: &Draft, layout: &Layout) -> Option<String> {
    let own = |(program, path): (&Program, &String)| {
        (quoted(stem(path)), quoted(&command(args.of(&program.name, &program.args))))
    };
    let each: Vec<_> = draft.validators.iter().zip(&layout.validators).map(own).collect();
    let (_, first) = each.first()?;
    let entries: Vec<_> = each.iter().map(|(name, args)| format!("{name} = {args}")).collect();
    Some(if each.iter().all(|(_, args)| args == first) {
        first.clone()
    } else {
        format!("{{ {} }}", entries.join(", "))
    })
}

fn compare(how: Compare) -> String {
    quoted(&match how {
        Compare::Tokens => "tokens".to_owned(),
        Compare::CaseInsensitive => "case-insensitive".to_owned(),
        Compare::Exact => "exact".to_owned(),
        Compare::Lines => "lines".to_owned(),
        Compare::Floats { .. } => "floats".to_owned(),
        Compare::Icpc(flags) => format!("icpc {flags}").trim_end().to_owned(),
    })
}

fn sum(scoring: Scoring) -> Option<String> {
    (scoring == Scoring::Sum).then(|| quoted("sum"))
}

fn duration(time: Duration) -> String {
    match time.as_micros() {
        micros @ ..1_000_000 if micros % 1000 == 0 => format!("{}ms", micros / 1000),
        _ => format!("{}s", time.as_secs_f64()),
    }
}

fn size(size: ByteSize) -> String {
    let units = [(1 << 20, "MiB"), (1 << 10, "KiB")];
    let (unit, name) =
        units.into_iter().find(|(unit, _)| size.0.is_multiple_of(*unit)).unwrap_or((1, "B"));
    quoted(&format!("{}{name}", size.0 / unit))
}

fn localized(text: &Localized) -> String {
    let entry = |(locale, text): &(Locale, String)| format!("{} = {}", locale.code(), quoted(text));
    match &text.0[..] {
        [] | [_] => quoted(text.get(Locale::En)),
        several => format!("{{ {} }}", several.iter().map(entry).collect::<Vec<_>>().join(", ")),
    }
}

fn call(path: &str, args: &[String]) -> String {
    quoted(&command(&[&[path.to_owned()], args].concat()))
}

/// Words that the loader splits back into the same words.
fn command(words: &[String]) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "=+-_.,:/@%".contains(c);
    let word = |word: &String| {
        if !word.is_empty() && word.chars().all(is_plain) {
            word.clone()
        } else {
            format!("'{}'", word.replace('\'', r"'\''"))
        }
    };
    words.iter().map(word).collect::<Vec<_>>().join(" ")
}

/// A TOML string on one line. JSON's escapes are TOML's, but it leaves DEL bare.
fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string().replace('\x7f', r"\u007f")
}

fn list(items: impl Iterator<Item = String>) -> Option<String> {
    let items: Vec<_> = items.collect();
    match items.join(", ") {
        _ if items.is_empty() => None,
        line if line.len() + 16 <= WIDTH => Some(format!("[{line}]")),
        _ => {
            let mut lines: Vec<String> = Vec::new();
            for item in items {
                match lines.last_mut().filter(|line| line.len() + item.len() + 2 <= WIDTH) {
                    Some(line) => *line += &format!(" {item},"),
                    None => lines.push(format!("    {item},")),
                }
            }
            Some(format!("[\n{}\n]", lines.join("\n")))
        }
    }
}

fn one_or_list(items: impl Iterator<Item = String>) -> Option<String> {
    let mut items: Vec<_> = items.collect();
    if items.len() == 1 { items.pop() } else { list(items.into_iter()) }
}
