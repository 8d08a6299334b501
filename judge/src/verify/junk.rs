//! Feeds the checker what it must reject, and the answers, which it must accept.

use super::Verifier;
use crate::engine::store::Key;
use crate::engine::test_runner::TestRunner;
use crate::engine::{capture, parallel};
use crate::model::{Result, Test, Verdict, msg};

const HUGE: &[u8] = b"99999999999999999999999999999999999999";
const TESTS_TRIED: usize = 3;

/// Each with the name that messages select on.
type Junk = Vec<(&'static str, Vec<u8>)>;

pub fn spoiled_inputs(input: &[u8]) -> Junk {
    let mut junk = vec![
        ("empty", Vec::new()),
        ("binary", b"\x00\xff\x01\n".to_vec()),
        ("extra", [input, b"1 \x01 junk\n"].concat()),
    ];
    junk.extend(
        with_huge_numbers(input)
            .map(|huge| ("huge", huge))
            .filter(|_| input.trim_ascii().contains(&b' ')),
    );
    junk
}

fn spoiled_outputs(answer: &[u8]) -> Junk {
    let mut junk =
        vec![("binary", b"\x00\xff\x01\n".to_vec()), ("extra", [answer, b"\n1 junk\n"].concat())];
    let answer = answer.trim_ascii();
    if !answer.is_empty() {
        junk.push(("empty", Vec::new()));
    }
    junk.extend(
        answer
            .iter()
            .rposition(u8::is_ascii_whitespace)
            .map(|last| ("truncated", answer[..last].to_vec())),
    );
    junk.extend(with_huge_numbers(answer).map(|huge| ("huge", huge)));
    junk
}

/// The text with every whole number made huge, if it has one.
fn with_huge_numbers(text: &[u8]) -> Option<Vec<u8>> {
    let swap = |word: &[u8]| match word.trim_ascii_end() {
        digits if !digits.is_empty() && digits.iter().all(u8::is_ascii_digit) => {
            [HUGE, &word[digits.len()..]].concat()
        }
        _ => word.to_vec(),
    };
    Some(text.split_inclusive(u8::is_ascii_whitespace).flat_map(swap).collect())
        .filter(|swapped| swapped != text)
}

impl Verifier<'_> {
    pub fn check_junk(&self) -> Result<()> {
        let (Some(call), Some(checker), false) =
            (self.problem.task.checker(), self.suite.task.checker(), self.suite.task.is_dialogue())
        else {
            return Ok(());
        };
        let mut smallest: Vec<&Test> = self.suite.tests.iter().collect();
        smallest.sort_by_key(|test| test.input.size + test.answer.size);
        let key = |kind, test: &Test| -> Key {
            self.programs.key(
                kind,
                checker,
                (
                    self.suite.task.protocol(),
                    &test.input,
                    &test.answer,
                    &test.overrides.checker_args,
                    &self.suite.groups[test.group].bounds,
                ),
            )
        };
        let rule =
            |test: &Test, outputs: &dyn Fn() -> Result<Vec<(&'static str, std::fs::File)>>| {
                self.programs.executable(checker)?;
                let test_runner = TestRunner::new(self.context, &self.suite)?;
                let permit = self.context.permit()?;
                let ruled = |(kind, output): (&str, _)| {
                    test_runner.check(&permit, test_runner.case(test), output).map(|attempt| {
                        (kind.to_owned(), attempt.ruling.verdict, attempt.ruling.message)
                    })
                };
                outputs()?.into_iter().map(ruled).collect::<Result<Vec<_>>>()
            };
        let mut reported = Vec::new();
        for test in smallest.iter().take(TESTS_TRIED) {
            let junk = || {
                spoiled_outputs(&self.context.store().read(&test.answer)?)
                    .into_iter()
                    .map(|(kind, bytes)| Ok((kind, capture::holding(&bytes)?)))
                    .collect()
            };
            let is_fault = |(_, verdict, _): &(String, Verdict, String)| {
                matches!(verdict, Verdict::Ac | Verdict::Je)
            };
            let rulings = self.check(
                &key("junk", test),
                || rule(test, &junk),
                |rulings| !rulings.iter().any(is_fault),
            )?;
            for (junk, verdict, reason) in rulings.into_iter().filter(is_fault) {
                if !reported.contains(&junk) {
                    self.find(
                        &call.file,
                        &match verdict {
                            Verdict::Ac => {
                                msg!("checker-accepts-junk", test = test.name, junk = junk)
                            }
                            _ => msg!(
                                "checker-crashes-on-junk",
                                test = test.name,
                                junk = junk,
                                reason = reason
                            ),
                        },
                    );
                    reported.push(junk);
                }
            }
        }
        // An answer that the reference wrote is checked when the reference is judged.
        let stored: Vec<_> = self
            .problem
            .tests
            .iter()
            .zip(&self.suite.tests)
            .filter_map(|(source, test)| Some((source.answer.as_ref()?, test)))
            .collect();
        let rulings = parallel::map(self.context.jobs(), &stored, |_, (_, test)| {
            let answer = || Ok(vec![("answer", self.context.store().open_file(&test.answer)?)]);
            self.check(
                &key("own answer", test),
                || rule(test, &answer),
                |rulings| rulings[0].1 == Verdict::Ac,
            )
        })?;
        for ((file, _), rulings) in stored
            .iter()
            .zip(rulings)
            .filter(|(_, rulings)| rulings[0].1 != Verdict::Ac)
            .take(TESTS_TRIED)
        {
            self.find(file, &msg!("answer-rejected", reason = rulings[0].2));
        }
        Ok(())
    }
}
