//! Judges each solution, and holds it to what `expected.toml` declares.

use super::timing::{self, Measured};
use super::{SolutionResult, Verifier};
use crate::evaluate::{Entry, Job};
use crate::message::msg;
use crate::prepare::Workshop;
use crate::problem::solutions::{self, Solution};
use crate::program::Program;
use crate::store::Key;
use crate::{Message, Report, Request, Result, TestResult, Verdict, parallel};

pub struct Declared {
    pub solution: Solution,
    pub program: Program,
}

impl Declared {
    pub fn read_all(workshop: &Workshop) -> Result<Vec<Self>> {
        let Workshop { judge, problem, .. } = *workshop;
        let read = |solution: Solution| {
            let program =
                judge.stored_solution(problem, &solution.file(), solution.language.as_deref())?;
            judge.toolchain(judge.languages.named(&program.language)?)?;
            Ok(Self { solution, program })
        };
        solutions::read(problem)?.into_iter().map(read).collect()
    }

    fn was_judged(&self) -> Key {
        Key::new("judged before", &self.program)
    }
}

/// Builds the solutions that have never been judged. The others may need no build at all.
pub fn build_unproven(workshop: &Workshop, declared: &[Declared]) -> Result<()> {
    let judge = workshop.judge;
    let unproven: Vec<_> = declared
        .iter()
        .filter(|one| judge.store.recall::<()>(&one.was_judged()).is_none())
        .collect();
    parallel::map(judge.jobs, &unproven, |_, one| judge.compile(&one.program).map(drop)).map(drop)
}

/// Builds the precompiled header where that saves more than it costs.
pub fn precompile_if_worthwhile(workshop: &Workshop, declared: &[Declared]) -> Result<()> {
    let judge = workshop.judge;
    let mut gaining = Vec::new();
    for one in declared.iter().filter(|one| judge.store.recall::<()>(&one.was_judged()).is_none()) {
        let language = judge.languages.named(&one.program.language)?;
        if judge.would_gain_from_header(language, &judge.store.read(&one.program.files[0].1)?)? {
            gaining.push(language);
        }
    }
    // The header takes as long as two or three programs, and only one core can work on it.
    if gaining.len() > 2 * judge.jobs {
        judge.precompile(gaining[0])?;
    }
    Ok(())
}

impl Verifier<'_> {
    pub fn check_solutions(&self, declared: &[Declared]) -> Result<Vec<SolutionResult>> {
        let measured = parallel::map(self.judge.jobs, declared, |_, one| self.measure(one))?;
        self.check_timing(&measured);
        let result = |Measured { solution, report, .. }: Measured| {
            let fault = self.fault(solution, &report);
            if let Some((file, message)) = &fault {
                self.find(file, message);
            }
            let accepted = report.tests.iter().filter(|test| test.verdict == Verdict::Ac);
            let cpu_ms = accepted.map(|test| test.cpu_ms).fold(0.0, f64::max);
            SolutionResult {
                name: solution.name.clone(),
                verdict: report.verdict,
                score: report.score,
                subtasks: report.subtasks,
                cpu_ms,
                as_declared: fault.is_none(),
            }
        };
        Ok(measured.into_iter().map(result).collect())
    }

    fn measure<'d>(&self, declared: &'d Declared) -> Result<Measured<'d>> {
        let Declared { solution, program } = declared;
        let language = self.judge.languages.named(&program.language)?;
        let limit = language.allowed_time(self.suite.rules.time_limit);
        let mut suite = self.suite.clone();
        suite.rules.exam = false;
        // Room above the limit shows by how much it is missed.
        let request =
            Request { time_limit: Some(limit.mul_f64(timing::MARGIN)), ..Request::default() };
        let job = Job {
            suite,
            entry: Entry::Program(program.clone()),
            request,
            confirms_slowness: !solution.failures.contains(&Verdict::Tle),
        };
        let key = Key::new(
            "judged",
            (
                &job,
                &**language,
                &*self.judge.toolchain(language)?,
                self.workshop.kit(),
                self.judge.pool.is_unconfined(),
            ),
        );
        let measured = |report: &Report| {
            Measured::new(solution, &self.suite, report.clone(), limit, language.time_factor)
        };
        let is_good = |report: &Report| {
            let measured = measured(report);
            self.fault(solution, &measured.report).is_none() && !measured.is_near_limit()
        };
        let run = || {
            let report = self.judge.evaluate(&job, &|_| ())?;
            self.judge.store.remember(&declared.was_judged(), &())?;
            Ok(Report { failure: None, ..report })
        };
        Ok(measured(&self.check(&key, run, is_good)?))
    }

    /// The file to blame, and how the solution departs from its declaration.
    fn fault(&self, solution: &Solution, report: &Report) -> Option<(String, Message)> {
        let failures =
            || report.tests.iter().enumerate().filter(|(_, test)| test.verdict.is_failure());
        let declared =
            solution.failures.iter().map(|verdict| verdict.code()).collect::<Vec<_>>().join("/");
        let declared = if declared.is_empty() { "AC" } else { &declared };
        let undeclared = failures().find(|(_, test)| !solution.failures.contains(&test.verdict));
        let passed: Vec<_> = report
            .subtasks
            .iter()
            .filter(|subtask| subtask.verdict == Verdict::Ac)
            .map(|subtask| subtask.name.clone())
            .collect();
        let list = |names: &[String]| format!("[{}]", names.join(", "));
        let message = match undeclared {
            _ if report.verdict == Verdict::Ce && solution.failures.contains(&Verdict::Ce) => {
                return None;
            }
            _ if report.verdict == Verdict::Ce => {
                msg!("tool-does-not-compile", log = report.compile_log.trim_end())
            }
            Some((index, TestResult { verdict: Verdict::Wa, message, .. }))
                if self.is_reference(solution) && self.problem.tests[index].answer.is_some() =>
            {
                return Some((
                    self.problem.tests[index].answer.clone()?,
                    msg!("answer-disagrees", reason = message),
                ));
            }
            Some((_, test)) => msg!(
                "solution-verdict",
                verdict = test.verdict.code(),
                test = test.name,
                declared = declared,
                reason = test.message
            ),
            None if report.verdict == Verdict::Ac && !solution.failures.is_empty() => {
                msg!("wrong-solution-passes", declared = declared)
            }
            None => match (&solution.passes, solution.score) {
                (Some(passes), _)
                    if passes.iter().any(|name| !passed.contains(name))
                        || passed.iter().any(|name| !passes.contains(name)) =>
                {
                    msg!("solution-subtasks", passed = list(&passed), declared = list(passes))
                }
                (_, Some(score)) if (score - report.score).abs() > 0.005 => {
                    msg!("solution-score", score = report.score, declared = score)
                }
                _ => return None,
            },
        };
        Some((solution.file(), message))
    }

    fn is_reference(&self, solution: &Solution) -> bool {
        self.problem.reference.as_ref().is_some_and(|reference| reference.file == solution.file())
    }
}
