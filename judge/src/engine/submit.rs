//! Makes the job for a submission to a problem, and judges it on this machine.

use super::prepare::output_names::match_outputs;
use super::prepare::{self, ProblemPrograms};
use super::{Context, build, evaluate, parallel, sources};
use crate::model::{
    Error, Event, JobData, JobSubmission, Observer, Problem, Report, Request, Result, Submission,
    SubmittedFiles, msg,
};

/// Generates the tests, if they are not in the store. The submission is not compiled.
pub fn job(
    context: &Context,
    problem: &Problem,
    submission: &Submission,
    request: Request,
    observer: Observer,
) -> Result<JobData> {
    context.retry_if_cache_damaged(|| {
        make_job(&ProblemPrograms::new(context, problem), submission, request, observer)
    })
}

/// The submission and the checker are compiled while the tests are generated.
pub fn judge(
    context: &Context,
    problem: &Problem,
    submission: &Submission,
    request: Request,
    observer: Observer,
) -> Result<Report> {
    context.retry_if_cache_damaged(|| {
        let programs = ProblemPrograms::new(context, problem);
        let make_job = || make_job(&programs, submission, request, observer);
        let Some(source) = submission.source_file() else {
            return evaluate::evaluate(context, &make_job()?, observer);
        };
        require_tests(problem, request)?;
        context.toolchain(&source.language)?;
        let program = sources::solution(context, problem, source)?;
        observer(Event::Compiling);
        // This only fills the cache. Any failure is met again when the tests are run.
        let build_tools = || drop(build_tools(&programs));
        let compile = || build::compile(context, &program);
        let (built, (job, ())) = parallel::both(compile, || parallel::both(make_job, build_tools));
        evaluate::evaluate_built(context, &job?, Some(built?), observer)
    })
}

/// Fills the cache with the tests and the checker.
pub fn prepare(context: &Context, problem: &Problem) -> Result<()> {
    context.retry_if_cache_damaged(|| {
        let programs = ProblemPrograms::new(context, problem);
        prepare::pinned_suite(&programs, false, &|_| ())?;
        build_tools(&programs)
    })
}

fn build_tools(programs: &ProblemPrograms) -> Result<()> {
    let mut calls = programs.problem.task.programs();
    calls.try_for_each(|call| programs.executable(&programs.tool(call)?).map(drop))
}

fn make_job(
    programs: &ProblemPrograms,
    submission: &Submission,
    request: Request,
    observer: Observer,
) -> Result<JobData> {
    let ProblemPrograms { context, problem, .. } = *programs;
    require_tests(problem, request)?;
    let suite = prepare::pinned_suite(programs, request.samples_only, observer)?;
    let submitted = match &submission.0 {
        SubmittedFiles::Source(source) => {
            JobSubmission::Program(sources::solution(context, problem, source)?)
        }
        SubmittedFiles::Outputs(files) => {
            JobSubmission::Outputs(match_outputs(context.store(), problem, files, &suite.tests)?)
        }
    };
    let mut job = JobData::new(suite, submitted, request);
    job.source_name = submission.source_file().map(|source| source.name.clone());
    job.confirms_slowness = true;
    Ok(job)
}

fn require_tests(problem: &Problem, request: Request) -> Result<()> {
    if request.samples_only && problem.groups[0].tests.is_empty() && problem.own_cases.is_empty() {
        return Err(Error::user(msg!("no-samples", problem = problem.id)));
    }
    if request.samples_only { Ok(()) } else { problem.require_hidden_tests() }
}

/// PyPy seldom has the libraries that are written in C.
pub fn prefer_interpreter(context: &Context, problem: &Problem, submission: &mut Submission) {
    if let SubmittedFiles::Source(source) = &mut submission.0
        && problem.prefers_pypy
        && source.language.id == "python"
        && !["numpy", "scipy"]
            .iter()
            .any(|name| String::from_utf8_lossy(&source.text).contains(name))
        && let Ok(pypy) = context.languages().named("pypy")
        && context.toolchain(pypy).is_ok()
    {
        source.language = pypy.clone();
    }
}
