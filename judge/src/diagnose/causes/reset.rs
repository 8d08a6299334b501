//! Finds the variable that one case leaves behind for the next, in C++ and Python.
//!
//! The loop over the cases is changed to give one variable its first value back each time round.
//! The environment chooses which, so one build serves for all of them.

use regex_lite::Regex;

use super::declarations;
use super::experiment;
use super::tokens::{self, Edit, Token, closing, text_at};
use crate::diagnose::explainer::Explainer;
use crate::diagnose::trial::Trial;
use crate::engine::run::{Invocation, checks};
use crate::model::{Result, Verdict};

const CHOICE: &str = "AGON_RESET";
/// Each costs a run.
const MOST_VARIABLES: usize = 24;
/// In a struct, an array can be copied as any other value is.
const CPP_RESET: &str = "auto agon_reset = [](auto& agon_it) { \
    struct AgonBox { typename std::remove_reference<decltype(agon_it)>::type agon_value; }; \
    if constexpr (std::is_copy_assignable<AgonBox>::value) { static AgonBox* agon_first; \
    if (agon_first) (AgonBox&)agon_it = *agon_first; else agon_first = new AgonBox((AgonBox&)agon_it); } };";

/// The change to the loop, and each variable's name and line.
type Resets = (Edit, Vec<(String, usize)>);

/// Its name and line, if there is just one whose resetting makes the example pass.
pub fn variable_to_reset(
    explainer: &Explainer,
    example: &Trial,
) -> Result<Option<(String, usize)>> {
    let Explainer { runner, student, .. } = *explainer;
    let source = experiment::source_text(explainer)?;
    let resets = match &student.program.language {
        language if language.owns("a.cpp") => in_cpp(&tokens::of_code(&source)),
        language if language.owns("a.py") => str::from_utf8(&source).ok().and_then(in_python),
        _ => None,
    };
    let Some((edit, mut variables)) = resets else { return Ok(None) };
    let Some(program) = experiment::build(explainer, &[edit], &[])? else { return Ok(None) };
    let passes = |choice: usize| {
        let limits = checks::with_room(runner.short_limits(student, example.cpu));
        let env = vec![(CHOICE.to_owned(), choice.to_string())];
        let invocation = Invocation { env, ..Invocation::new(limits) };
        let trial = runner.run(&program, &example.input, &example.expected, invocation)?;
        Result::Ok(trial.ruling.verdict == Verdict::Ac)
    };
    // The change itself, with nothing reset, must not be what helps.
    if passes(variables.len())? {
        return Ok(None);
    }
    let mut helping = Vec::new();
    for choice in 0..variables.len() {
        helping.extend(passes(choice)?.then_some(choice));
    }
    Ok((helping.len() == 1).then(|| variables.swap_remove(helping[0])))
}

fn counts_cases(name: &str) -> bool {
    let name = name.to_lowercase();
    ["t", "tt", "tc", "nt", "_", "cas"].contains(&name.as_str())
        || name.contains("test")
        || name.contains("case")
}

fn in_cpp(tokens: &[Token]) -> Option<Resets> {
    let main = (0..tokens.len())
        .find(|&at| tokens[at].text == "main" && text_at(tokens, at + 1) == "(")?;
    let condition = |at: usize| {
        if !matches!(tokens[at].text, "for" | "while") || text_at(tokens, at + 1) != "(" {
            return None;
        }
        let mut inside = at + 2..closing(tokens, at + 1);
        if tokens[at].text == "for" {
            inside.find(|&at| tokens[at].text == ";")?;
            inside.end = inside.clone().find(|&at| tokens[at].text == ";")?;
        }
        inside.clone().any(|at| counts_cases(tokens[at].text)).then_some(inside)
    };
    let condition = (main..tokens.len()).find_map(condition)?;
    let is_counter = |name: &str| tokens[condition.clone()].iter().any(|token| token.text == name);
    let mut variables = declarations::variables(tokens);
    variables.retain(|variable| {
        // `int f(int);` declares a function, and a local array's size may not be a constant.
        let is_function = text_at(tokens, variable.after) == "("
            && !tokens[variable.type_at..variable.at].iter().any(|token| token.text == "<");
        let has_constant_size = variable.is_global || !variable.is_array() || {
            let sizes = &tokens[variable.at + 1..variable.after];
            sizes.iter().all(|token| !token.text.starts_with(char::is_lowercase))
        };
        (variable.at..variable.scope_end).contains(&condition.start)
            && !matches!(tokens[variable.type_at].text, "const" | "constexpr")
            && !is_function
            && has_constant_size
            && (!is_counter(tokens[variable.at].text))
    });
    let named = variables.iter().map(|one| (tokens[one.at].text.to_owned(), tokens[one.at].line));
    let mut named: Vec<_> = named.rev().take(MOST_VARIABLES).collect();
    // An inner variable hides an outer one of its name.
    named.sort_by(|one, other| one.0.cmp(&other.0));
    named.dedup_by(|later, first| later.0 == first.0);
    let calls: String = (named.iter().enumerate())
        .map(|(choice, (name, _))| format!("if (agon_choice == {choice}) agon_reset({name}); "))
        .collect();
    let call =
        format!("[&] {{ long agon_choice = atol(getenv(\"{CHOICE}\")); {CPP_RESET} {calls}}}(), ");
    (!named.is_empty()).then(|| (tokens[condition.start].preceded_by(&call), named))
}

/// Only global variables, which are set at the start of a line above the loop.
fn in_python(source: &str) -> Option<Resets> {
    let pattern = r"(?m)^[ \t]*for \w+ in (range\((?:1, *)?(int\(.*\)|\w+)(?: *\+ *1)?\)) *:";
    let loops = Regex::new(pattern).ok()?;
    let mut loops: Vec<_> = loops.captures_iter(source).collect();
    loops.retain(|found| found[2].starts_with("int(") || counts_cases(&found[2]));
    let range = loops.iter().min_by_key(|found| found[0].find("for"))?.get(1)?;
    let assignment = Regex::new(r"^([A-Za-z_]\w*) *(:[^=]+)?=[^=]").ok()?;
    let mut named: Vec<(String, usize)> = Vec::new();
    for (index, line) in source[..range.start()].lines().enumerate() {
        if let Some(found) = assignment.captures(line)
            && named.len() < MOST_VARIABLES
            && named.iter().all(|(name, _)| *name != found[1])
        {
            named.push((found[1].to_owned(), index + 1));
        }
    }
    let names: String = named.iter().map(|(name, _)| format!("'{name}', ")).collect();
    let resetting = format!(
        "(lambda cases, name, copy: (lambda first: (globals().update({{name: copy(first)}}) or case \
         for case in cases))(copy(globals().get(name))))({}, [{names}'agon_none']\
         [int(__import__('os').environ['{CHOICE}'])], __import__('copy').deepcopy)",
        range.as_str()
    );
    (!named.is_empty()).then_some(((range.range(), resetting), named))
}
