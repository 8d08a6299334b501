//! Judges each solution, and holds it to what `expected.toml` declares.

use super::timing::{self, Measured};
use super::{SolutionResult, Verifier, declared};
use crate::engine::build::{self, header};
use crate::engine::store::Key;
use crate::engine::{Context, evaluate, parallel, sources};
use crate::load::solutions;
use crate::model::{JobData, Problem, Program, Report, Request, Result, Solution, Verdict};

pub struct Declared {
    pub solution: Solution,
    pub program: Program,
}

impl Declared {
    /// With the names of those that a problem which is not strict leaves, for want of a compiler.
    pub fn read_all(context: &Context, problem: &Problem) -> Result<(Vec<Self>, Vec<String>)> {
        let mut declared = Vec::new();
        let mut unjudged = Vec::new();
        for solution in solutions::read(problem)? {
            let program = sources::declared_solution(context, problem, &solution)?;
            match build::toolchain_of(context, &program) {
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

/// The solutions that have never been judged. The others may need no build at all.
fn unproven<'d>(context: &Context, declared: &'d [Declared]) -> Vec<&'d Declared> {
    declared
        .iter()
        .filter(|one| context.store().recall::<()>(&one.was_judged()).is_none())
        .collect()
}

pub fn build_unproven(context: &Context, declared: &[Declared]) -> Result<()> {
    let build = |_, one: &&Declared| build::compile(context, &one.program).map(drop);
    parallel::map(context.jobs(), &unproven(context, declared), build).map(drop)
}

/// Builds the precompiled header where that saves more than it costs.
pub fn precompile_if_worthwhile(context: &Context, declared: &[Declared]) -> Result<()> {
    let mut gaining = Vec::new();
    for one in unproven(context, declared) {
        let language = &one.program.language;
        if header::would_help(context, language, &context.store().read(&one.program.files[0].1)?)? {
            gaining.push(language);
        }
    }
    // The header takes as long as two or three programs, and only one core can work on it.
    if gaining.len() > 2 * context.jobs() {
        header::precompile(context, gaining[0], &gaining[0].precompile)?;
    }
    Ok(())
}

impl Verifier<'_> {
    pub fn check_solutions(&self, declared: &[Declared]) -> Result<Vec<SolutionResult>> {
        let measured = parallel::map(self.context.jobs(), declared, |_, one| self.measure(one))?;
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
        if declared::may_hide_in_skipped(&declared.solution, &measured.report) {
            self.measure_with(declared, true)
        } else {
            Ok(measured)
        }
    }

    fn measure_with<'d>(&self, declared: &'d Declared, all: bool) -> Result<Measured<'d>> {
        let Declared { solution, program } = declared;
        let language = &program.language;
        let (limits, applied) = self.suite.rules.limits(Request::default(), Some(language));
        // Room above the limit shows by how much it is missed.
        let time_limit = Some(limits.cpu.mul_f64(timing::MARGIN));
        let request = Request { time_limit, all, ..Request::default() };
        let mut job = JobData::of_solution(self.suite.clone(), program.clone(), request);
        job.confirms_slowness = !solution.failures.contains(&Verdict::Tle);
        let libraries: Vec<_> = job.programs().map(|one| self.programs.libraries_of(one)).collect();
        let toolchain = build::toolchain_of(self.context, program)?;
        let key = Key::new("judged", (&job, &*toolchain, libraries, self.context.is_unconfined()));
        let measured = |report: &Report| {
            Measured::new(self, solution, report.clone(), limits.cpu, applied.time_factor)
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
            let report = evaluate::evaluate(self.context, &job, &|_| ())?;
            self.context.store().remember(&declared.was_judged(), &())?;
            Ok(Report { failure: None, ..report })
        };
        measured(&self.check(&key, run, is_good)?)
    }
}
