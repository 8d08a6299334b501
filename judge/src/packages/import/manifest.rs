//! Writes a draft's `problem.toml` and `expected.toml` as a coach would: nothing that is a default.
//!
//! A key that is set to `Item::None` is not written.

use std::time::Duration;

use agon_sandbox::ByteSize;
use toml_edit::{Array, ArrayOfTables, DocumentMut, InlineTable, Item, Table, Value, value};

use super::draft::{Draft, Expected, GeneratorCall, Program, Subtask};
use super::layout::Layout;
use crate::model::file_name::stem;
use crate::model::{
    Channel, Compare, Formula, FormulaStep, Locale, Localized, Overrides, Protocol, Scoring,
    ValidatorArgs, Verdict, score, text,
};

const WIDTH: usize = 100;
/// What a list must leave of its line for the key.
const KEY_WIDTH: usize = 14;

pub fn problem(draft: &Draft, layout: &Layout, time: Duration, memory: ByteSize) -> String {
    let mut toml = DocumentMut::new();
    toml["format"] = value(1);
    toml["title"] = localized(&draft.title);
    toml["time_limit"] = value(duration(time));
    toml["memory_limit"] = value(size(memory));
    toml["output_limit"] = optional(draft.output_limit.map(size));
    let total = score::rounded(draft.subtasks.iter().map(|subtask| subtask.points).sum());
    let max_score = if draft.subtasks.is_empty() { draft.max_score } else { Some(total) };
    toml["max_score"] = optional(max_score.filter(|points| *points != 100.0).map(number));
    add_judging(&mut toml, draft, layout);
    toml["input_file"] = optional(draft.input_file.as_ref());
    toml["output_file"] = optional(draft.output_file.as_ref());
    toml["standard_streams"] = only_if(draft.standard_streams, true);
    toml["output_only"] = only_if(draft.output_only, true);
    toml["binary"] = only_if(draft.binary, true);
    toml["processes"] = only_if(draft.processes, true);
    toml["exact_time_limit"] = only_if(draft.exact_time_limit, true);
    toml["scoring"] = only_if(draft.scoring == Scoring::Sum && draft.subtasks.is_empty(), "sum");
    toml["python"] = only_if(draft.prefers_pypy, "pypy");
    toml["stress"] = list(draft.stress.iter().map(|call| generator_call(call, layout)));
    toml["strict"] = value(false);
    toml["solution_file"] = one_or_list(&draft.solution_files);
    toml["macros"] = list(&draft.build_options.macros);
    toml["online_judge"] = only_if(!draft.build_options.online_judge, false);
    toml["standard"] = one_or_list(&draft.build_options.standards);
    let standards = layout.standards.iter().map(|(path, names)| (path, one_or_list(names)));
    toml["standard_of"] = only_if(!layout.standards.is_empty(), Table::from_iter(standards));
    let subtasks = draft.subtasks.iter().zip(&layout.subtasks);
    let subtasks = subtasks.map(|(own, name)| subtask(own, name, draft, layout));
    toml["subtask"] = Item::ArrayOfTables(subtasks.collect());
    toml["override"] = Item::ArrayOfTables(overrides(draft, layout));
    let comment = |line: &String| {
        format!("# {}\n", text::shortened(line, 500).replace(char::is_control, " "))
    };
    draft.credits.iter().map(comment).collect::<String>() + &toml.to_string()
}

fn add_judging(toml: &mut Table, draft: &Draft, layout: &Layout) {
    if !draft.has_judging_program() {
        toml["compare"] = only_if(draft.compare != Compare::Tokens, compare(draft.compare));
        if let Compare::Floats { tolerance } = draft.compare {
            toml["tolerance"] = value(tolerance);
        }
    } else if draft.protocol != Protocol::Testlib {
        toml["protocol"] = value(if draft.protocol == Protocol::Icpc { "icpc" } else { "cms" });
    }
    let called = |(program, path): (&Program, &String)| call(path, &program.args);
    toml["checker"] = one_or_list(draft.checker.iter().zip(&layout.checker).map(called));
    toml["interactor"] = one_or_list(draft.interactor.iter().zip(&layout.interactor).map(called));
    toml["validator"] = one_or_list(draft.validators.iter().zip(&layout.validators).map(called));
    toml["validators_left_out"] = list(&draft.validators_left_out);
    toml["max_passes"] = optional(draft.passes.map(|count| count as i64));
    let channel = Channel::NAMES.iter().find(|(_, channel)| *channel == draft.channel);
    toml["channel"] =
        only_if(draft.channel != Channel::Streams, optional(channel.map(|(name, _)| *name)));
    let instances = draft.instances.unwrap_or(1);
    toml["instances"] = only_if(instances > 1, instances as i64);
    toml["full_points"] = optional(draft.full_points.map(number));
}

fn subtask(subtask: &Subtask, name: &str, draft: &Draft, layout: &Layout) -> Table {
    let mut table = Table::new();
    table["name"] = value(name);
    table["points"] = value(number(subtask.points));
    let needs = subtask.needs.iter().map(|&needed| layout.subtasks[needed].as_str());
    table["needs"] = list(subtask.needs_samples.then_some("samples").into_iter().chain(needs));
    let folder = format!("{name}/");
    if !subtask.tests.iter().all(|&test| layout.tests[test].starts_with(&folder)) {
        let patterns = layout.patterns(&subtask.tests).into_iter();
        table["tests"] = list(patterns.filter(|pattern| *pattern != format!("{folder}*")));
    }
    match &subtask.formula {
        Some(own) => table["formula"] = value(formula(own, layout)),
        None => table["scoring"] = only_if(subtask.scoring == Scoring::Sum, "sum"),
    }
    if subtask.validator_args != ValidatorArgs::Own {
        table["validator_args"] = validator_args(&subtask.validator_args, draft, layout);
    }
    table
}

fn overrides(draft: &Draft, layout: &Layout) -> ArrayOfTables {
    let mut alike: Vec<(&Overrides, Vec<usize>)> = Vec::new();
    for (index, test) in draft.tests.iter().enumerate() {
        match alike.iter_mut().rfind(|(known, _)| **known == test.overrides) {
            Some((_, tests)) => tests.push(index),
            None => alike.push((&test.overrides, vec![index])),
        }
    }
    let table = |(own, tests): (&Overrides, Vec<usize>)| {
        let mut table = Table::new();
        table["tests"] = list(layout.patterns(&tests));
        table["compare"] = optional(own.compare.map(compare));
        table["checker_args"] = optional(own.checker_args.as_deref().map(command));
        table["validator_args"] =
            optional(own.validator_args.as_ref().map(|args| validator_args(args, draft, layout)));
        table["args"] = only_if(!own.args.is_empty(), command(&own.args));
        table
    };
    // With `tests` alone, a table would override nothing.
    alike.into_iter().map(table).filter(|table| table.len() > 1).collect()
}

/// Empty when every solution is simply accepted.
pub fn expected(draft: &Draft, layout: &Layout) -> String {
    let mut toml = DocumentMut::new();
    for (solution, name) in draft.solutions.iter().zip(&layout.solutions) {
        let mut table = Table::new();
        add_verdicts(&mut table, &solution.expected);

        if let Some((least, most)) = solution.score {
            let ends = [least, most].map(number);
            table["score"] = if least == most { value(number(most)) } else { list(ends) };
        }
        table["language"] = optional(solution.language.as_ref());
        let is_folder = !layout.files.contains_key(&format!("solutions/{name}"));
        table["main"] = optional(solution.main.as_ref().filter(|_| is_folder));
        let mut on = ArrayOfTables::new();
        for (tests, expected) in &solution.expected_on {
            let mut table = Table::from_iter([("tests", list(layout.patterns(tests)))]);
            add_verdicts(&mut table, expected);
            on.push(table);
        }
        table["on"] = only_if(!on.is_empty(), on);
        let is_plain = !is_folder && table.len() == 1 && solution.expected == Expected::default();
        toml[name] = only_if(!is_plain, table);
    }
    toml.to_string()
}

fn add_verdicts(table: &mut Table, Expected { failures, required }: &Expected) {
    let codes = |verdicts: &[Verdict]| one_or_list(verdicts.iter().map(|verdict| verdict.code()));
    table["verdict"] = if failures.is_empty() { value("AC") } else { codes(failures) };
    table["required"] = optional(required.as_deref().map(codes));
}

fn formula(formula: &Formula, layout: &Layout) -> InlineTable {
    let step = |step: &FormulaStep| match step {
        FormulaStep::Combine(rule) => rule.to_string(),
        FormulaStep::Program(own) => call(layout.scorer.as_ref().unwrap_or(&own.file), &own.args),
    };
    let mut table = Table::new();
    table["steps"] = value(Array::from_iter(formula.steps.iter().map(step)));
    table["accepted"] = only_if(formula.accepted != 1.0, number(formula.accepted));
    table["rejected"] = only_if(formula.rejected != 0.0, number(formula.rejected));
    table["runs_on"] = only_if(formula.runs_on, true);
    table.into_inline_table()
}

/// The draft's arguments name validators as the package does.
fn validator_args(args: &ValidatorArgs, draft: &Draft, layout: &Layout) -> Item {
    let own = |program: &Program| command(args.of(&program.name, &program.args));
    let each: Vec<_> = draft.validators.iter().map(own).collect();
    if each.iter().all(|args| *args == each[0]) {
        return optional(each.first());
    }
    value(InlineTable::from_iter(layout.validators.iter().map(|path| stem(path)).zip(each)))
}

fn compare(how: Compare) -> String {
    match how {
        Compare::Tokens => "tokens".to_owned(),
        Compare::CaseInsensitive => "case-insensitive".to_owned(),
        Compare::Exact => "exact".to_owned(),
        Compare::Lines => "lines".to_owned(),
        Compare::Floats { .. } => "floats".to_owned(),
        Compare::Icpc(flags) => format!("icpc {flags}").trim_end().to_owned(),
    }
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
    format!("{}{name}", size.0 / unit)
}

/// `30`, and not `30.0`.
fn number(number: f64) -> Value {
    let whole = number as i64;
    if whole as f64 == number { whole.into() } else { number.into() }
}

fn localized(text: &Localized) -> Item {
    let each = InlineTable::from_iter(text.0.iter().map(|(locale, text)| (locale.code(), text)));
    if each.len() > 1 { value(each) } else { value(text.get(Locale::En)) }
}

fn generator_call(own: &GeneratorCall, layout: &Layout) -> String {
    let arg = |(at, arg): (usize, &String)| {
        if own.seed_at == Some(at) {
            "{1..3}".to_owned()
        } else {
            command(std::slice::from_ref(arg))
        }
    };
    let name = layout.generators[own.generator].clone();
    [name].into_iter().chain(own.args.iter().enumerate().map(arg)).collect::<Vec<_>>().join(" ")
}

fn call(path: &str, args: &[String]) -> String {
    command(&[&[path.to_owned()], args].concat())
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

fn optional(item: Option<impl Into<Item>>) -> Item {
    item.map_or(Item::None, Into::into)
}

fn only_if(is_wanted: bool, item: impl Into<Item>) -> Item {
    optional(is_wanted.then_some(item))
}

/// Nothing if it is empty. A long one fills several lines.
fn list(items: impl IntoIterator<Item = impl Into<Value>>) -> Item {
    let mut array = Array::from_iter(items);
    if KEY_WIDTH + array.to_string().len() > WIDTH {
        let mut column = WIDTH;
        for item in array.iter_mut() {
            let width = item.to_string().len() + ", ".len();
            if column + width > WIDTH {
                item.decor_mut().set_prefix("\n    ");
                column = 3;
            }
            column += width;
        }
        array.set_trailing_comma(true);
        array.set_trailing("\n");
    }
    only_if(!array.is_empty(), array)
}

fn one_or_list(items: impl IntoIterator<Item = impl Into<Value>>) -> Item {
    let mut items: Vec<Value> = items.into_iter().map(Into::into).collect();
    if items.len() == 1 { optional(items.pop()) } else { list(items) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_list_fills_lines_and_any_text_is_read_back() {
        let odd = "\"Α\" 'b' \\ #\n\r\u{7f}\u{1b}";
        let names: Vec<_> = (0..40).map(|number| format!("group/{number}")).collect();
        let mut toml = DocumentMut::new();
        toml["tests"] = list(&names);
        toml["absent"] = list(&names[..0]);
        toml["points"] = list([30.0, 2.5].map(number));
        toml["title"] =
            localized(&Localized(vec![(Locale::En, odd.into()), (Locale::El, "β".into())]));
        let text = toml.to_string();
        assert!(text.starts_with("tests = [\n    \"group/0\", \"group/1\","), "{text}");
        assert!(text.contains("\"group/39\",\n]\npoints = [30, 2.5]\n"), "{text}");
        assert!(text.lines().all(|line| line.len() <= WIDTH), "{text}");
        let read: toml::Table = text.parse().unwrap();
        assert_eq!(read["title"]["en"].as_str(), Some(odd));
        assert_eq!(read["tests"].as_array().unwrap().len(), names.len());
    }
}
