//! The crate's front door. Each method hands its work to one function in a layer below.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use agon_sandbox::{Cancel, Level};

use crate::diagnose::stress::{StressPlan, StressReport};
use crate::diagnose::{self, Subject, as_job};
use crate::engine::build::{header, own_header};
use crate::engine::health::{self, LanguageHealth};
use crate::engine::options::Options;
use crate::engine::own_input::practice::Practice;
use crate::engine::own_input::{OwnInput, RunReport};
use crate::engine::protections::{self, Protection};
use crate::engine::sources::join;
use crate::engine::{Context, add_test, evaluate, submit, write_tests};
use crate::load::own_files;
use crate::model::{
    BuildChoices, Diagnosis, Job, Language, Languages, Locale, Observer, Problem, Report, Request,
    Result, Submission, SubmittedFiles,
};
use crate::packages::export::{self, Export, ExportRequest};
use crate::packages::import::companion::Posted;
use crate::packages::import::{self, Import, ImportRequest, ImportedProblem};
use crate::packages::outputs;
use crate::verify::{self, Verification};

/// Judges submissions, and verifies, imports and exports problems.
///
/// It can be used from many threads at once. For work that is cancelled apart from the rest, or
/// reported in another language, see [`Self::for_request`].
pub struct Judge(Context);

impl Judge {
    /// Makes a judge. Where its cache cannot be written, a temporary one stands in.
    pub fn new(options: Options) -> Result<Self> {
        Context::new(options).map(Self)
    }

    /// Makes a judge with its own cancellation and language, which shares all else with this one.
    ///
    /// Together they run at most [`Self::jobs`] programs at once. The cache is trimmed whenever the
    /// last judge that has used it is dropped, so a server should keep one that only makes others.
    pub fn for_request(&self, cancel: Cancel, locale: Locale) -> Self {
        Self(self.0.for_request(cancel, locale))
    }

    /// Puts its programs first: until it is dropped, other judges at its gate start none.
    ///
    /// Those that are running go on, and one that runs alone stays alone.
    pub fn take_precedence(&mut self) {
        self.0.take_precedence();
    }

    /// Puts its programs last: they take only free places, at a low priority, and other judges
    /// start theirs without waiting for those.
    pub fn move_to_background(&mut self) {
        self.0.is_in_background = true;
    }

    /// The programming languages that it knows.
    pub fn languages(&self) -> &Languages {
        self.0.languages()
    }

    /// How many programs it runs at once.
    pub fn jobs(&self) -> usize {
        self.0.jobs()
    }

    /// The sandbox that it uses. This fails if none works on this machine.
    pub fn level(&self) -> Result<Level> {
        Ok(self.0.confinement()?.level)
    }

    /// The version of Landlock that it uses, or 0.
    pub fn landlock_version(&self) -> Result<u32> {
        Ok(self.0.confinement()?.landlock_version())
    }

    /// Whether a temporary cache stands in for the one that it was given.
    pub fn cache_is_temporary(&self) -> bool {
        self.0.cache_is_temporary()
    }

    /// Whether the cache should have been trimmed by now, and was not since it was always in use.
    pub fn cache_is_overdue(&self) -> bool {
        self.0.cache_is_overdue()
    }

    /// Judges a submission on a problem's tests.
    ///
    /// Its build and the tests may come from the cache, but the program always runs.
    pub fn judge(
        &self,
        problem: &Problem,
        submission: &Submission,
        request: Request,
        observer: Observer,
    ) -> Result<Report> {
        submit::judge(&self.0, problem, submission, request, observer)
    }

    /// Generates a problem's tests and builds its checker, so that no submission waits for them.
    pub fn prepare(&self, problem: &Problem) -> Result<()> {
        submit::prepare(&self.0, problem)
    }

    /// Makes the job for a submission without compiling it, for any judge to [`Self::evaluate`].
    pub fn job(
        &self,
        problem: &Problem,
        submission: &Submission,
        request: Request,
        observer: Observer,
    ) -> Result<Job> {
        submit::job(&self.0, problem, submission, request, observer).map(Job)
    }

    /// Opens one of the [`Job::digests`] of a job that this judge made.
    pub fn job_file(&self, digest: &str) -> io::Result<File> {
        self.0.store().open_by_digest(digest)
    }

    /// Judges a job. `fetch` is asked, by digest, for each of its files that the cache lacks.
    pub fn evaluate<R: Read>(
        &self,
        job: &Job,
        fetch: impl Fn(&str) -> io::Result<R>,
        observer: Observer,
    ) -> Result<Report> {
        match &job.0.diagnosis {
            Some(order) => as_job::perform(&self.0, &job.0, order, fetch, observer),
            None => evaluate::fetch::evaluate_fetching(&self.0, &job.0, fetch, observer),
        }
    }

    /// Fails if a job would run a command outside the sandbox, or open a folder to it, that this
    /// judge's own settings do not.
    pub fn require_harmless(&self, job: &Job) -> Result<()> {
        job.0.require_within(self.languages())
    }

    /// Fills in a report's `diagnosis` and `counterexample`.
    ///
    /// The `saved` inputs, counterexamples to earlier attempts, are tried when every sample
    /// passed, and when no small failing input is found.
    pub fn diagnose(
        &self,
        problem: &Problem,
        submission: &Submission,
        request: Request,
        saved: &[String],
        report: &mut Report,
    ) -> Result<()> {
        self.diagnose_with_progress(problem, submission, request, saved, report, &|_| ())
    }

    /// As [`Self::diagnose`], and tells the observer of each smaller failing input.
    pub fn diagnose_with_progress(
        &self,
        problem: &Problem,
        submission: &Submission,
        request: Request,
        saved: &[String],
        report: &mut Report,
        observer: Observer,
    ) -> Result<()> {
        let Some(source) = submission.source_file() else { return Ok(()) };
        Subject { problem, source, request, saved }.diagnose(&self.0, None, report, observer)
    }

    /// Makes the job whose [`Self::evaluate`] gives the report with its diagnosis.
    ///
    /// It is `None` where [`Self::diagnose`] would run no program, or needs the user's own files.
    pub fn diagnosis_job(
        &self,
        problem: &Problem,
        submission: &Submission,
        request: Request,
        saved: &[String],
        report: &Report,
    ) -> Result<Option<Job>> {
        Ok(as_job::make(&self.0, problem, submission, request, saved, report)?.map(Job))
    }

    /// Searches for an input on which a submission fails, with the problem's generators.
    pub fn stress(
        &self,
        problem: &Problem,
        submission: &Submission,
        plan: &StressPlan,
        observer: Observer,
    ) -> Result<StressReport> {
        diagnose::stress::stress(&self.0, problem, submission, plan, observer)
    }

    /// Runs a program on a stream, and passes on its output and its errors as they come.
    ///
    /// When the input is `typed`, waiting for it does not count against the program.
    pub fn run(
        &self,
        submission: &Submission,
        request: Request,
        (input, typed): (impl Read + Send + 'static, bool),
        outputs: [&mut (dyn Write + Send); 2],
    ) -> Result<RunReport> {
        let input = OwnInput::Stream { reader: Box::new(input), is_typed: typed };
        diagnose::own_input::run(&self.0, submission, request, input, outputs)
    }

    /// Runs a program as on a stored test: its input and output are files, and lines end in LF.
    pub fn run_on_file(
        &self,
        submission: &Submission,
        request: Request,
        input: impl Read,
        outputs: [&mut (dyn Write + Send); 2],
    ) -> Result<RunReport> {
        diagnose::own_input::run(&self.0, submission, request, OwnInput::copy_of(input)?, outputs)
    }

    /// Runs a solution on the student's own input, with the problem's limits, grader and files.
    ///
    /// In an interactive or multi-pass task, the problem's own program answers it and rules on it.
    /// An input that such a problem cannot use is an error.
    pub fn practise(
        &self,
        problem: &Problem,
        submission: &Submission,
        raw_input: &[u8],
    ) -> Result<Practice> {
        diagnose::own_input::practise(&self.0, problem, submission, raw_input)
    }

    /// Checks that a problem is sound. With `pin`, it first rewrites `hashes.toml`.
    pub fn verify(&self, problem: &Problem, pin: bool, observer: Observer) -> Result<Verification> {
        verify::verify(&self.0, problem, pin, observer)
    }

    /// Writes every test into `folder` as `NAME.in`, with `NAME.out` if asked, and says how many.
    ///
    /// It overwrites nothing.
    pub fn write_tests(
        &self,
        problem: &Problem,
        folder: &Path,
        answers: bool,
        observer: Observer,
    ) -> Result<usize> {
        write_tests::write_tests(&self.0, problem, folder, answers, observer)
    }

    /// Stores an input as one of the problem's tests, and returns the new file.
    ///
    /// The reference answers it, as it does every test without an answer.
    pub fn add_test(
        &self,
        problem: &Problem,
        input: &str,
        subtask: Option<&str>,
        name: Option<&str>,
    ) -> Result<PathBuf> {
        add_test::add_test(&self.0, problem, input.as_bytes(), subtask, name)
    }

    /// As [`Self::add_test`], with the input in a file. A `binary` problem takes it byte for byte.
    pub fn add_test_file(
        &self,
        problem: &Problem,
        file: &Path,
        subtask: Option<&str>,
        name: Option<&str>,
    ) -> Result<PathBuf> {
        add_test::add_test(&self.0, problem, &add_test::read_input(problem, file)?, subtask, name)
    }

    /// Turns another judge's package into native problems.
    ///
    /// One problem becomes `folder`. Those of a contest each become a folder inside it.
    pub fn import(
        &self,
        source: &Path,
        folder: &Path,
        request: ImportRequest,
        observer: Observer,
    ) -> Result<Import> {
        import::import(&self.0, source, folder, request, observer)
    }

    /// Writes a problem that Competitive Companion sent as a new folder inside `folder`.
    pub fn receive(&self, posted: &Posted, folder: &Path) -> Result<ImportedProblem> {
        import::companion::receive(&self.0, posted, folder)
    }

    /// Writes a problem as another judge's package: a zip if the format or the name asks for one.
    pub fn export(
        &self,
        problem: &Problem,
        path: &Path,
        request: &ExportRequest,
        observer: Observer,
    ) -> Result<Export> {
        export::export(&self.0, problem, path, request, observer)
    }

    /// Builds the language's precompiled header, and says whether it now has one.
    pub fn precompile(&self, language: &Language) -> Result<bool> {
        header::precompile(&self.0, language, &language.precompile)
    }

    /// As [`Self::precompile`], for the builds with checks that diagnosis makes.
    pub fn precompile_for_diagnosis(&self, language: &Language) -> Result<bool> {
        header::precompile(&self.0, language, &language.precompile_debug)
    }

    /// Whether this source would build sooner after [`Self::precompile`].
    pub fn would_gain_from_header(&self, language: &Language, source: &[u8]) -> Result<bool> {
        header::would_help(&self.0, language, source)
    }

    /// Remembers how the sources that it has built begin, up to `bits/stdc++.h`. Says whether
    /// [`Self::precompile_prologues`] now has work, as it does once two sources have begun alike.
    pub fn note_prologues(&self) -> Result<bool> {
        own_header::note_those_met(&self.0)
    }

    /// Precompiles the prologues that are wanted, and says whether any was missing.
    pub fn precompile_prologues(&self) -> Result<bool> {
        own_header::build_wanted(&self.0)
    }

    /// Fails, and says what to install, if one of the language's programs is missing.
    pub fn require_installed(&self, language: &Language) -> Result<()> {
        self.0.toolchain(language).map(drop)
    }

    /// The version of a language's compiler or interpreter, such as `12.2.0`, if it tells one.
    pub fn toolchain_version(&self, language: &Language) -> Result<Option<String>> {
        Ok(self.0.toolchain(language)?.version(language, self.0.store()))
    }

    /// Says whether a language works here, by building and running a greeting in the sandbox.
    pub fn health(&self, language: &Language) -> Result<LanguageHealth> {
        health::health(&self.0, &Arc::new(language.clone()))
    }

    /// Tries each of the sandbox's protections, and says which of them hold.
    pub fn protections(&self) -> Result<Vec<Protection>> {
        protections::protections(&self.0)
    }
}

impl Submission {
    /// Reads in the user's own headers or modules that the source names, and takes their macros
    /// and standard. It takes no file of a problem's, and none from the `private` folders.
    pub fn add_own_files(&mut self, choices: &BuildChoices, private: &[PathBuf]) -> Result<()> {
        if let SubmittedFiles::Source(source) = &mut self.0 {
            source.own = Some(Arc::new(own_files::read(source, choices, private)?));
        }
        Ok(())
    }

    /// Has a Python source run by PyPy, if the problem's time limit was set for that and it is
    /// installed. Call it only when the user named no language.
    pub fn prefer_interpreter_of(&mut self, judge: &Judge, problem: &Problem) {
        submit::prefer_interpreter(&judge.0, problem, self);
    }

    /// The source and its [`Self::own_files`] as one text, unless outputs were handed in.
    pub fn joined_source(&self) -> Result<Option<Cow<'_, [u8]>>> {
        self.source_file().map(join::joined).transpose()
    }

    /// The errors in a report's `compile_log` that are in the user's own files, with their places.
    pub fn compile_errors(&self, log: &str) -> Vec<Diagnosis> {
        let read = |source| diagnose::compile_errors::read(source, log);
        self.source_file().map(read).unwrap_or_default()
    }

    /// Why it did not compile, for common errors: the cause on one line, and then what to write.
    pub fn compile_cause(&self, log: &str, locale: Locale) -> Option<Diagnosis> {
        diagnose::compile_cause::read(self.source_file()?, log, locale)
    }

    /// Reads the outputs in a folder, a zip or one file: at most 10,000 files, and 2 GiB unpacked.
    pub fn from_outputs(judge: &Judge, path: &Path) -> Result<Self> {
        outputs::read(&judge.0, path)
    }

    /// Stores one file of an output-only submission. It fails if they pass 2 GiB together.
    pub fn add_output(&mut self, judge: &Judge, name: &str, raw: impl Read) -> Result<()> {
        outputs::add_output(&judge.0, self, name, raw)
    }
}
