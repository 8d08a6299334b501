//! Local variables of C and C++ that are read before they have a value.
//!
//! A suspect from the source is given a value. Failing that, the compiler fills every such variable,
//! in two ways, to see whether the result depends on them.

use super::declarations::{self, Variable};
use super::experiment::{self, Fix, note_at, of_kind};
use super::tokens::{self, Token, closing, text_at};
use crate::diagnose::explainer::Explainer;
use crate::diagnose::trial::Trial;
use crate::engine::parallel;
use crate::engine::run::{Executable, Invocation};
use crate::model::{Diagnosis, Result, Verdict, msg};

const KIND: &str = "unset-variable";
/// Each costs a build.
const MOST_TRIED: usize = 2;
#[rustfmt::skip]
const NUMBER_TYPES: [&str; 16] = [
    "int", "long", "short", "unsigned", "signed", "char", "bool", "float", "double", "size_t",
    "int64_t", "uint64_t", "ll", "LL", "ull", "ld",
];
/// GCC has the first from version 12. Only an optimising build gives most of these warnings.
const ZEROS: [&str; 2] = ["-ftrivial-auto-var-init=zero", "-Wuninitialized"];
const PATTERN: [&str; 1] = ["-ftrivial-auto-var-init=pattern"];

/// For each variable that the source seems to read first, the program with a value in it.
pub fn fixes(explainer: &Explainer) -> Result<Vec<Fix>> {
    let source = experiment::source_text(explainer)?;
    let tokens = tokens::of_code(&source);
    let mut fixes = Vec::new();
    for variable in suspects(&tokens).iter().take(MOST_TRIED) {
        let value = flag_start(&tokens, variable).unwrap_or("0");
        let edit = tokens[variable.after].preceded_by(&format!(" = {{{value}}}"));
        let Some(program) = experiment::build(explainer, &[edit], &[])? else { continue };
        let Token { text: name, line, start, .. } = tokens[variable.at];
        let declared = String::from_utf8_lossy(&source[start..tokens[variable.after - 1].end()]);
        let meant = format!("{declared} = {}", if variable.is_array() { "{0}" } else { value });
        let note = note_at(explainer, line, |file, code| {
            msg!("unset-variable", file, line, code, name, meant)
        });
        fixes.push(Fix { program, note, may_be_meant: false });
    }
    Ok(fixes)
}

pub fn has_suspect(explainer: &Explainer) -> Result<bool> {
    Ok(!suspects(&tokens::of_code(&experiment::source_text(explainer)?)).is_empty())
}

fn suspects(tokens: &[Token]) -> Vec<Variable> {
    let mut variables = declarations::variables(tokens);
    variables.retain(|variable| {
        is_unset(tokens, variable)
            && (is_read_first(tokens, variable) || flag_start(tokens, variable).is_some())
    });
    variables
}

/// For a flag that is only ever raised, or only ever lowered, the value that it should start with.
fn flag_start(tokens: &[Token], variable: &Variable) -> Option<&'static str> {
    let name = tokens[variable.at].text;
    let assignments = (variable.after..variable.scope_end)
        .filter(|&at| tokens[at].text == name && text_at(tokens, at + 1) == "=");
    let opposite = |at: usize| match [text_at(tokens, at + 2), text_at(tokens, at + 3)] {
        ["0", ";" | ","] => Some("1"),
        ["1", ";" | ","] => Some("0"),
        ["false", ";" | ","] => Some("true"),
        ["true", ";" | ","] => Some("false"),
        _ => None,
    };
    let assignments: Vec<_> = assignments.collect();
    let &first = assignments.first()?;
    let before = &tokens[variable.after..first];
    let is_conditional = before.iter().all(|token| token.text != name)
        && before
            .iter()
            .rev()
            .take_while(|token| token.text != "}")
            .any(|token| token.text == "if");
    let is_counter = (first..variable.scope_end).any(|at| {
        tokens[at].text == name && matches!(text_at(tokens, at + 1), "++" | "--" | "+=" | "-=")
    });
    let start = opposite(first).filter(|_| is_conditional && !is_counter)?;
    assignments.iter().all(|&at| opposite(at) == Some(start)).then_some(start)
}

fn is_unset(tokens: &[Token], variable: &Variable) -> bool {
    !variable.is_global
        && !variable.has_initialiser(tokens)
        && NUMBER_TYPES.contains(&tokens[variable.type_at].text)
}

/// A function or a macro that is given the variable may set it.
fn is_read_first(tokens: &[Token], variable: &Variable) -> bool {
    let is_use = |&at: &usize| {
        tokens[at].text == tokens[variable.at].text && !matches!(tokens[at - 1].text, "." | "->")
    };
    let Some(at) = (variable.after..variable.scope_end).find(is_use) else { return false };
    let mut after = at + 1;
    while text_at(tokens, after) == "[" {
        after = closing(tokens, after) + 1;
    }
    let (before, next) = (tokens[at - 1].text, text_at(tokens, after));
    if next == "=" {
        // As in `best = max(best, x)`. An array's item may well be made from another.
        let end = (after..variable.scope_end).find(|&at| matches!(tokens[at].text, ";" | "{"));
        let mut depth = 0;
        let mut value = (after..end.unwrap_or(after)).take_while(|&at| {
            depth += tokens[at].nesting();
            depth > 0 || (depth == 0 && tokens[at].text != ",")
        });
        return !variable.is_array() && value.any(|at| is_use(&at));
    }
    let is_whole_array = variable.is_array() && after == at + 1;
    let is_tested = before == "(" && matches!(tokens[at - 2].text, "if" | "while");
    let is_argument = matches!(before, "(" | ",") && matches!(next, ")" | ",") && !is_tested;
    let is_another = tokens[at - 1].is_name() && !matches!(before, "return" | "else");
    !(is_whole_array || is_argument || is_another || matches!(before, ">>" | "&"))
}

/// Says so if what the program does on this input changes with what its unset variables hold.
pub fn dependence(explainer: &Explainer, example: &Trial) -> Result<Option<Diagnosis>> {
    let (zeros, pattern) = parallel::both(
        || experiment::build(explainer, &[], &ZEROS),
        || experiment::build(explainer, &[], &PATTERN),
    );
    let Some((zeros, pattern)) = zeros?.zip(pattern?) else { return Ok(None) };
    let Some(with_zeros) = steady_result(explainer, &zeros, example)? else { return Ok(None) };
    let with_pattern = steady_result(explainer, &pattern, example)?;
    let warned = only_variable_warned_of(explainer, &zeros)?;
    let differs = with_pattern.is_some_and(|other| other != with_zeros);
    // The pattern is a negative number, which a maximum takes as it would a zero.
    if !(differs || warned.is_some() && experiment::cures(explainer, &zeros, example)?) {
        return Ok(None);
    }
    Ok(Some(of_kind(
        KIND,
        match warned {
            Some((name, line)) => note_at(explainer, line, |file, code| {
                msg!("unset-variable-warned", file, line, code, name)
            }),
            None => explainer.note(&msg!("unset-variable-somewhere")),
        },
    )))
}

/// The verdict, and the output if that is wrong. `None` if they vary, or the time ran out.
fn steady_result(
    explainer: &Explainer,
    program: &Executable,
    example: &Trial,
) -> Result<Option<(Verdict, String)>> {
    let runner = explainer.runner;
    let mut first = None;
    for _ in 0..experiment::repeats(example) {
        let invocation = Invocation::new(runner.short_limits(program, example.cpu * 4));
        let trial = runner.run(program, &example.input, &example.expected, invocation)?;
        let verdict = trial.ruling.verdict;
        // What a program says after an interactor has stopped listening is a matter of timing.
        let counts = verdict == Verdict::Wa && !runner.is_dialogue();
        let result = (verdict, if counts { trial.output } else { String::new() });
        if verdict == Verdict::Tle || *first.get_or_insert_with(|| result.clone()) != result {
            return Ok(None);
        }
    }
    Ok(first)
}

/// Its name, and the line that declares it.
fn only_variable_warned_of(
    explainer: &Explainer,
    built: &Executable,
) -> Result<Option<(String, usize)>> {
    let source = experiment::source_text(explainer)?;
    let tokens = tokens::of_code(&source);
    let variables = declarations::variables(&tokens);
    let declared = |(line, words): (usize, &str)| {
        let name = words
            .split(['‘', '’', '\'', '['])
            .nth(1)
            .filter(|_| words.contains("uninitialized"))?;
        let is_it = |variable: &&Variable| {
            let lines = tokens[variable.at].line..=tokens[variable.scope_end].line;
            tokens[variable.at].text == name && lines.contains(&line)
        };
        let mut unset =
            variables.iter().filter(|one| !one.is_global && !one.has_initialiser(&tokens));
        Some(unset.rfind(is_it)?.at)
    };
    let warned: Vec<_> = experiment::warnings(built).filter_map(declared).collect();
    let only = warned.first().filter(|first| warned.iter().all(|other| other == *first));
    Ok(only.map(|&at| (tokens[at].text.to_owned(), tokens[at].line)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_suspect_is_read_before_anything_could_set_it() {
        let source = "int global; int main() { int a, b, c, sum, best, count[9], e[9], f, g, flag;\
            static int kept; string s; cin >> a; scanf(\"%d\", &b); read(c); sum += a + global + kept;\
            best = max(best, a); count[a]++; memset(e, 0, 9); f = 1, g = f; s += 'x'; if (flag) {} }";
        let tokens = tokens::of_code(source.as_bytes());
        let names: Vec<_> = suspects(&tokens).iter().map(|one| tokens[one.at].text).collect();
        assert_eq!(names, ["sum", "best", "count", "flag"]);
    }

    #[test]
    fn a_flag_that_changes_one_way_needs_the_other_value_first() {
        let source = "int main() { bool found, ok, both; if (a) { found = true; } if (b) ok = 0;\
            if (c) both = true; else both = false; }";
        let tokens = tokens::of_code(source.as_bytes());
        let starts: Vec<_> = suspects(&tokens).iter().map(|one| flag_start(&tokens, one)).collect();
        assert_eq!(starts, [Some("false"), Some("1")]);
    }
}
