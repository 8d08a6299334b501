//! Judges each solution, and holds it to what `expected.toml` declares.

use super::timing::{self, Measured};
use super::{SolutionResult, Verifier, declared};
use crate::evaluate::{Entry, Job};
use crate::prepare::Workshop;
use crate::problem::solutions::{self, Solution};
use crate::program::Program;
use crate::store::Key;
use crate::{Report, Request, Result, Verdict, parallel};

pub struct Declared {
    pub solution: Solution,
    pub program: Program,
}

impl Declared {
    /// With the names of those that a problem which is not strict leaves, for want of a compiler.
    pub fn read_all(workshop: &Workshop) -> Result<(Vec<Self>, Vec<String>)> {
        let Workshop { judge, problem, .. } = *workshop;
        let (mut declared, mut unjudged) = (Vec::new(), Vec::new());
        for solution in solutions::read(problem)? {
            let (language, main) = (solution.language.as_deref(), solution.main.as_deref());
            let program = judge.stored_solution(problem, &solution.file(), language, main)?;
            match judge.toolchain(judge.languages.named(&program.language)?) {
                Ok(_) => declared.push(Self { solution, program }),
                Err(_) if !problem.strict => unjudged.push(solution.name),
                Err(missing) => return Err(missing),
            }
        }
        Ok((declared, unjudged))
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
        let measured = self.measure_with(declared, false)?;
        match declared::may_hide_in_skipped(&declared.solution, &measured.report) {
            true => self.measure_with(declared, true),
            false => Ok(measured),
        }
    }

    fn measure_with<'d>(&self, declared: &'d Declared, all: bool) -> Result<Measured<'d>> {
        let Declared { solution, program } = declared;
        let language = self.judge.languages.named(&program.language)?;
        let (limits, applied) = self.suite.limits(Request::default(), Some(language));
        let limit = limits.cpu;
        let mut suite = self.suite.clone();
        suite.rules.exam = false;
        // Room above the limit shows by how much it is missed.
        let request =
            Request { time_limit: Some(limit.mul_f64(timing::MARGIN)), all, ..Request::default() };
        let job = Job {
            suite,
            entry: Entry::Program(program.clone()),
            request,
            confirms_slowness: !solution.failures.contains(&Verdict::Tle),
        };
        let tools = [&self.suite.checker, &self.suite.interactor].into_iter().flatten();
        let programs = tools.map(|tool| &tool.program).chain([program]);
        let libraries: Vec<_> = programs.map(|one| self.workshop.libraries_of(one)).collect();
        let key = Key::new(
            "judged",
            (
                &job,
                &**language,
                &*self.judge.toolchain(language)?,
                libraries,
                self.judge.pool.is_unconfined(),
            ),
        );
        let measured = |report: &Report| {
            Measured::new(
                self.judge,
                solution,
                &self.suite,
                report.clone(),
                limit,
                applied.time_factor,
            )
        };
        let is_good = |report: &Report| {
            measured(report).is_ok_and(|measured| {
                let report = &measured.report;
                (self.fault(solution, report).is_none()
                    || declared::may_hide_in_skipped(solution, report))
                    && !(measured.is_near_limit() && self.problem.strict)
            })
        };
        let run = || {
            let report = self.judge.evaluate(&job, &|_| ())?;
            self.judge.store.remember(&declared.was_judged(), &())?;
            Ok(Report { failure: None, ..report })
        };
        measured(&self.check(&key, run, is_good)?)
    }
}
