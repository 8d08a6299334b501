//! Feeds the checker what it must reject, and the answers, which it must accept.

use std::collections::HashSet;

use super::Verifier;
use crate::engine::parallel;
use crate::engine::store::Key;
use crate::engine::test_runner::{Data, TestRunner};
use crate::model::{Result, Test, Tool, Verdict, msg};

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
    if input.trim_ascii().contains(&b' ') {
        junk.extend(with_huge_numbers(input).map(|huge| ("huge", huge)));
    }
    junk
}

fn spoiled_outputs(answer: &[u8]) -> Junk {
    let mut junk =
        vec![("binary", b"\x00\xff\x01\n".to_vec()), ("extra", [answer, b"\n1 junk\n"].concat())];
    let answer = answer.trim_ascii();
    if !answer.is_empty() {
        junk.push(("empty", Vec::new()));
    }
    let last_space = answer.iter().rposition(u8::is_ascii_whitespace);
    junk.extend(last_space.map(|last| ("truncated", answer[..last].to_vec())));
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

/// The kind of output, and the checker's verdict and reason.
type Rulings = Vec<(String, Verdict, String)>;

impl Verifier<'_> {
    pub fn check_checker(&self) -> Result<()> {
        let checker = self.problem.task.checker().zip(self.suite.task.checker());
        let Some((call, checker)) = checker.filter(|_| !self.suite.task.is_dialogue()) else {
            return Ok(());
        };
        self.check_junk(&call.file, checker)?;
        self.check_stored_answers(checker)
    }

    fn check_junk(&self, file: &str, checker: &Tool) -> Result<()> {
        let mut smallest: Vec<&Test> = self.suite.tests.iter().collect();
        smallest.sort_by_key(|test| test.input.size + test.answer.size);
        let is_fault = |(_, verdict, _): &(_, _, _)| matches!(verdict, Verdict::Ac | Verdict::Je);
        let mut reported = HashSet::new();
        for test in smallest.into_iter().take(TESTS_TRIED) {
            let run = || {
                let junk = spoiled_outputs(&self.context.store().read(&test.answer)?);
                let outputs = junk.iter().map(|(kind, bytes)| (*kind, Data::Bytes(bytes)));
                self.rule_on(checker, test, outputs)
            };
            let key = self.checker_key("junk", checker, test);
            let rulings = self.check(&key, run, |rulings| !rulings.iter().any(is_fault))?;
            let test = &test.name;
            for (junk, verdict, reason) in rulings.into_iter().filter(is_fault) {
                let message = match verdict {
                    Verdict::Ac => msg!("checker-accepts-junk", test, junk),
                    _ => msg!("checker-crashes-on-junk", test, junk, reason),
                };
                if reported.insert(junk) {
                    self.find(file, &message);
                }
            }
        }
        Ok(())
    }

    /// An answer that the reference wrote is checked when the reference is judged.
    fn check_stored_answers(&self, checker: &Tool) -> Result<()> {
        let rejections = parallel::map(self.context.jobs(), &self.suite.tests, |index, test| {
            let Some(file) = &self.problem.tests[index].answer else { return Ok(None) };
            let run = || self.rule_on(checker, test, [("answer", Data::Stored(&test.answer))]);
            let key = self.checker_key("own answer", checker, test);
            let (_, verdict, reason) =
                self.check(&key, run, |one| one[0].1 == Verdict::Ac)?.remove(0);
            Ok((verdict != Verdict::Ac).then_some((file, reason)))
        })?;
        for (file, reason) in rejections.into_iter().flatten().take(TESTS_TRIED) {
            self.find(file, &msg!("answer-rejected", reason));
        }
        Ok(())
    }

    fn checker_key(&self, kind: &str, checker: &Tool, test: &Test) -> Key {
        let Test { input, answer, overrides, .. } = test;
        let bounds = &self.suite.groups[test.group].bounds;
        let inputs = (self.suite.task.protocol(), input, answer, &overrides.checker_args, bounds);
        self.programs.key(kind, checker, inputs)
    }

    fn rule_on<'o>(
        &self,
        checker: &Tool,
        test: &Test,
        outputs: impl IntoIterator<Item = (&'o str, Data<'o>)>,
    ) -> Result<Rulings> {
        self.programs.executable(checker)?;
        let runner = TestRunner::new(self.context, &self.suite)?;
        let permit = self.context.permit()?;
        let rule = |(kind, output): (&str, Data)| {
            let output = output.open(self.context.store())?;
            let ruling = runner.check(&permit, runner.case(test), output)?.ruling;
            Ok((kind.to_owned(), ruling.verdict, ruling.message))
        };
        outputs.into_iter().map(rule).collect()
    }
}
