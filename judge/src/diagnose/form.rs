//! Slips of form. One is named only if putting it right makes the output pass.

use std::collections::HashSet;

use super::cases::Cases;
use super::trial::{Trial, TrialRunner};
use crate::model::{Message, Result, Verdict, msg, text};

/// `files` are those that the program left in its working folder.
pub fn find(runner: &TrialRunner, trial: &Trial, files: &[String]) -> Result<Option<Message>> {
    let rules = &runner.test_runner.suite.rules;
    let stray = files.iter().find(|file| {
        ![&rules.input_file, &rules.output_file].iter().any(|own| own.as_ref() == Some(*file))
    });
    if let Some(file) = stray.filter(|_| trial.output.trim().is_empty()) {
        return Ok(Some(match &rules.output_file {
            Some(wanted) => msg!("wrong-file", file, wanted),
            None => msg!("wrote-to-file", file),
        }));
    }
    if trial.ruling.verdict != Verdict::Wa {
        return Ok(None);
    }
    let Trial { input, expected, output, .. } = trial;
    let passes =
        |fixed: &str| Result::Ok(fixed != output && runner.accepts(input, expected, fixed)?);
    if let Some((corrected, found, wanted)) = recased(trial)
        && passes(&corrected)?
    {
        return Ok(Some(msg!("letter-case", found, expected = wanted)));
    }
    for (corrected, extra) in without_extra_text(trial) {
        // Where nothing is to be printed, any wrong answer would pass for extra text.
        if !corrected.trim().is_empty() && passes(&corrected)? {
            return Ok(Some(msg!("extra-text", text = text::shortened(extra.trim(), 40))));
        }
    }
    answers_first_case_only(runner, trial)
}

fn is_word(token: &str) -> bool {
    token.parse::<f64>().is_err()
}

/// The output with each word spelt as the answer spells it, and the first word that changed.
fn recased(trial: &Trial) -> Option<(String, &str, &str)> {
    let words: HashSet<_> =
        trial.expected.split_whitespace().filter(|token| is_word(token)).take(10_000).collect();
    let spellings: std::collections::HashMap<_, _> =
        words.iter().map(|word| (word.to_uppercase(), *word)).collect();
    let spelt = |token| {
        if words.contains(token) {
            token
        } else {
            spellings.get(&str::to_uppercase(token)).copied().unwrap_or(token)
        }
    };
    let found = trial.output.split_whitespace().find(|token| spelt(token) != *token)?;
    let respell = |line| str::split_whitespace(line).map(spelt).collect::<Vec<_>>().join(" ");
    let corrected = trial.output.lines().map(|line| respell(line) + "\n").collect();
    Some((corrected, found, spelt(found)))
}

/// The output without what may be prompts or debugging, in a few ways, each with an example of it.
fn without_extra_text(trial: &Trial) -> Vec<(String, &str)> {
    let known: HashSet<_> =
        trial.expected.split_whitespace().filter(|token| is_word(token)).collect();
    let is_extra = |token: &str| is_word(token) && !known.contains(token);
    let has_extra = |line: &&str| line.split_whitespace().any(is_extra);
    let lines = || trial.output.lines();
    let joined = |lines: &mut dyn Iterator<Item = &str>| {
        lines.map(|line| format!("{line}\n")).collect::<String>()
    };
    let Some(example) = lines().find(has_extra) else {
        // Bare numbers among right lines. A short answer could be among them by chance.
        let mut wanted = trial.expected.lines().peekable();
        let extra: Vec<_> = lines()
            .filter(|line| wanted.next_if(|next| next.trim() == line.trim()).is_none())
            .collect();
        let is_telling = wanted.peek().is_none()
            && trial.expected.lines().count() >= 3
            && extra.len() >= trial.expected.lines().count();
        let example = extra.first().filter(|_| is_telling);
        return Vec::from_iter(example.map(|example| (trial.expected.clone(), *example)));
    };
    let after_prompt =
        |line| str::rsplit_once(line, [':', '=', '?', '>']).map_or(line, |(_, rest)| rest);
    let words = trial.output.split_whitespace().filter(|token| !is_extra(token));
    let corrections = [
        joined(&mut lines().filter(|line| !has_extra(line))),
        joined(&mut lines().map(after_prompt)),
        joined(&mut { words }),
    ];
    corrections.into_iter().map(|corrected| (corrected, example)).collect()
}

fn answers_first_case_only(runner: &TrialRunner, trial: &Trial) -> Result<Option<Message>> {
    if !runner.can_validate() || trial.output.trim().is_empty() {
        return Ok(None);
    }
    let Some(cases) = Cases::guessed(runner, &trial.input)? else { return Ok(None) };
    let first = cases.input_of(&[0]);
    let Some(expected) =
        runner.validate(&first)?.map(|_| runner.answer(&first)).transpose()?.flatten()
    else {
        return Ok(None);
    };
    // Otherwise the first line may count items, not cases.
    let has_more_answers =
        trial.expected.lines().count() >= expected.lines().count() + cases.count() - 1;
    Ok((has_more_answers && runner.accepts(&first, &expected, &trial.output)?)
        .then(|| msg!("first-case-only", cases = cases.count())))
}
