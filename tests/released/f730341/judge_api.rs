//! The public items of `agon_judge`. Written by `list_items.py`.

#![allow(unused, unreachable_patterns, clippy::all)]

use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fmt::Debug;
use std::fmt::Display;
use std::io::Read;
use std::io::Write;
use std::panic::RefUnwindSafe;
use std::panic::UnwindSafe;
use std::path::Path;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use agon_judge::{
    AppliedLimits, Bound, Bundle, ByteSize, Cancel, Catalogue, Counterexample, Course, Diagnosis,
    Entry, Error, Event, Excerpt, ExcerptLine, Export, ExportFormat, ExportRequest,
    ExportedStatement, Failure, Fault, Finding, Folder, Import, ImportRequest, ImportedProblem,
    Judge, Language, LanguageHealth, Languages, Level, Locale, Localized, Message, Observer,
    Options, Posted, Practice, Problem, Protection, Report, Request, Result, Rules, RunReport,
    Sample, Settings, SolutionResult, Step, StressPlan, StressReport, Submission, Subtask,
    SubtaskResult, TestResult, Verdict, Verification, decode_file_name, format_duration,
    parse_duration, parse_size, supervise_if_asked,
};

use crate::items::{any, has_type};

mod applied_limits {
    use super::*;

    fn fields(this: AppliedLimits) {
        has_type::<f64>(this.time_ms);
        has_type::<f64>(this.time_factor);
        has_type::<u64>(this.memory_kib);
        has_type::<u64>(this.memory_extra_kib);
    }
    fn traits()
    where
        AppliedLimits: Clone
            + Copy
            + Debug
            + DeserializeOwned
            + RefUnwindSafe
            + Send
            + Serialize
            + Sync
            + Unpin
            + UnwindSafe,
    {
    }
}

mod bound {
    use super::*;

    fn fields(this: Bound) {
        has_type::<String>(this.name);
        has_type::<i64>(this.min);
        has_type::<i64>(this.max);
    }
    fn traits()
    where
        Bound: Clone
            + Debug
            + DeserializeOwned
            + Eq
            + PartialEq
            + RefUnwindSafe
            + Send
            + Serialize
            + Sync
            + Unpin
            + UnwindSafe,
    {
    }
}

fn bundle_alias(this: *const Bundle) -> *const &'static [(&'static str, &'static [u8])] {
    this
}

mod catalogue {
    use super::*;

    const fn call_new(english: &'static str, greek: &'static str) -> Catalogue {
        Catalogue::new(english, greek)
    }
    fn traits()
    where
        Catalogue: Send + Sync + Unpin,
    {
    }
}

mod counterexample {
    use super::*;

    fn fields(this: Counterexample) {
        has_type::<String>(this.input);
        has_type::<String>(this.expected);
        has_type::<String>(this.output);
        has_type::<Verdict>(this.verdict);
        has_type::<String>(this.message);
    }
    fn traits()
    where
        Counterexample: Clone
            + Debug
            + DeserializeOwned
            + RefUnwindSafe
            + Send
            + Serialize
            + Sync
            + Unpin
            + UnwindSafe,
    {
    }
}

mod course {
    use super::*;

    fn fields(this: Course) {
        has_type::<Localized>(this.title);
        has_type::<Vec<Step>>(this.steps);
    }
    fn call_load(folder: &Folder) -> Result<Option<Course>> {
        Course::load(folder)
    }
    fn traits()
    where
        Course: Clone + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe,
    {
    }
}

mod diagnosis {
    use super::*;

    fn fields(this: Diagnosis) {
        has_type::<String>(this.kind);
        has_type::<String>(this.message);
        has_type::<Option<usize>>(this.line);
    }
    fn traits()
    where
        Diagnosis: Clone
            + Debug
            + DeserializeOwned
            + RefUnwindSafe
            + Send
            + Serialize
            + Sync
            + Unpin
            + UnwindSafe,
    {
    }
}

mod entry {
    use super::*;

    fn fields(this: Entry) {
        has_type::<String>(this.name);
        has_type::<bool>(this.is_folder);
    }
    fn literal() -> Entry {
        Entry { name: any(), is_folder: any() }
    }
    fn traits()
    where
        Entry: RefUnwindSafe + Send + Sync + Unpin + UnwindSafe,
    {
    }
}

mod error {
    use super::*;

    fn call_new(fault: Fault, message: Message) -> Error {
        Error::new(fault, message)
    }
    fn call_user(message: Message) -> Error {
        Error::user(message)
    }
    fn call_unreadable(path: &Path, error: &std::io::Error) -> Error {
        Error::unreadable(path, error)
    }
    fn call_unwritable(path: &Path, error: &std::io::Error) -> Error {
        Error::unwritable(path, error)
    }
    fn call_in_file(this: Error, path: &Path) -> Error {
        Error::in_file(this, path)
    }
    fn call_note(this: Error, note: Message) -> Error {
        Error::note(this, note)
    }
    fn call_suggest<T: AsRef<str>>(
        this: Error,
        given: &str,
        known: impl IntoIterator<Item = T>,
    ) -> Error {
        Error::suggest(this, given, known)
    }
    fn call_fault(this: &Error) -> Fault {
        Error::fault(this)
    }
    fn call_owned_by_user(this: Error) -> Error {
        Error::owned_by_user(this)
    }
    fn call_text(this: &Error, locale: Locale) -> String {
        Error::text(this, locale)
    }
    fn traits()
    where
        Error: Clone
            + Debug
            + Display
            + From<std::io::Error>
            + Send
            + Sync
            + Unpin
            + std::error::Error,
    {
    }
}

mod event {
    use super::*;

    fn variants(this: Event<'static>) {
        match this {
            Event::Preparing { done, total } => {
                has_type::<usize>(done);
                has_type::<usize>(total);
            }
            Event::Compiling => {}
            Event::Importing { name } => {
                has_type::<&'static str>(name);
            }
            Event::Checked { done } => {
                has_type::<usize>(done);
            }
            Event::Tried { done, total } => {
                has_type::<usize>(done);
                has_type::<usize>(total);
            }
            Event::Tested { done, total, result } => {
                has_type::<usize>(done);
                has_type::<usize>(total);
                has_type::<&'static TestResult>(result);
            }
            _ => {}
        }
    }
    fn traits()
    where
        Event<'static>: Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe,
    {
    }
}

mod excerpt {
    use super::*;

    fn fields(this: Excerpt) {
        has_type::<Vec<ExcerptLine>>(this.lines);
        has_type::<bool>(this.continues);
        has_type::<u64>(this.bytes);
    }
    fn traits()
    where
        Excerpt: Clone
            + Debug
            + Default
            + DeserializeOwned
            + RefUnwindSafe
            + Send
            + Serialize
            + Sync
            + Unpin
            + UnwindSafe,
    {
    }
}

mod excerpt_line {
    use super::*;

    fn fields(this: ExcerptLine) {
        has_type::<u64>(this.number);
        has_type::<String>(this.text);
        has_type::<Option<(usize, usize)>>(this.mark);
    }
    fn traits()
    where
        ExcerptLine: Clone
            + Debug
            + Default
            + DeserializeOwned
            + RefUnwindSafe
            + Send
            + Serialize
            + Sync
            + Unpin
            + UnwindSafe,
    {
    }
}

mod export {
    use super::*;

    fn fields(this: Export) {
        has_type::<String>(this.path);
        has_type::<&'static str>(this.format);
        has_type::<usize>(this.tests);
        has_type::<usize>(this.solutions);
        has_type::<Vec<String>>(this.notes);
    }
    fn traits()
    where
        Export: Debug + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe,
    {
    }
}

mod export_format {
    use super::*;

    fn variants(this: ExportFormat) {
        match this {
            ExportFormat::IcpcLegacy => {}
            ExportFormat::Icpc2025 => {}
            ExportFormat::Cms => {}
            ExportFormat::Zip => {}
            _ => {}
        }
    }
    fn traits()
    where
        ExportFormat: Clone
            + Copy
            + Debug
            + Eq
            + PartialEq
            + RefUnwindSafe
            + Send
            + Sync
            + Unpin
            + UnwindSafe,
    {
    }
}

mod export_request {
    use super::*;

    fn fields(this: ExportRequest) {
        has_type::<ExportFormat>(this.format);
        has_type::<bool>(this.pass_fail);
        has_type::<Vec<ExportedStatement>>(this.statements);
        has_type::<Vec<(String, Vec<u8>)>>(this.images);
    }
    fn call_new(format: ExportFormat) -> ExportRequest {
        ExportRequest::new(format)
    }
    fn traits()
    where
        ExportRequest: Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe,
    {
    }
}

mod exported_statement {
    use super::*;

    fn call_new(locale: Locale, markdown: String, tex: String, pdf: Vec<u8>) -> ExportedStatement {
        ExportedStatement::new(locale, markdown, tex, pdf)
    }
    fn traits()
    where
        ExportedStatement: Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe,
    {
    }
}

mod failure {
    use super::*;

    fn fields(this: Failure) {
        has_type::<String>(this.test);
        has_type::<Excerpt>(this.input);
        has_type::<Option<Excerpt>>(this.expected);
        has_type::<Option<Excerpt>>(this.output);
        has_type::<bool>(this.checked);
        has_type::<String>(this.stderr);
        has_type::<Vec<String>>(this.transcript);
    }
    fn traits()
    where
        Failure: Clone
            + Debug
            + DeserializeOwned
            + RefUnwindSafe
            + Send
            + Serialize
            + Sync
            + Unpin
            + UnwindSafe,
    {
    }
}

mod fault {
    use super::*;

    fn variants(this: Fault) {
        match this {
            Fault::User => {}
            Fault::Judge => {}
            Fault::DamagedCache => {}
            Fault::Cancelled => {}
            _ => {}
        }
    }
    fn traits()
    where
        Fault: Clone
            + Copy
            + Debug
            + Eq
            + PartialEq
            + RefUnwindSafe
            + Send
            + Sync
            + Unpin
            + UnwindSafe,
    {
    }
}

mod finding {
    use super::*;

    fn fields(this: Finding) {
        has_type::<&'static str>(this.kind);
        has_type::<String>(this.file);
        has_type::<String>(this.message);
    }
    fn traits()
    where
        Finding: Clone + Debug + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe,
    {
    }
}

mod folder {
    use super::*;

    fn call_on_disk(path: impl Into<PathBuf>) -> Folder {
        Folder::on_disk(path)
    }
    fn call_bundled(bundle: Bundle) -> Folder {
        Folder::bundled(bundle)
    }
    fn call_join(this: &Folder, name: &str) -> Folder {
        Folder::join(this, name)
    }
    fn call_disk_path<'this>(this: &'this Folder) -> Option<&'this Path> {
        Folder::disk_path(this)
    }
    fn call_name(this: &Folder) -> String {
        Folder::name(this)
    }
    fn call_path_of(this: &Folder, name: &str) -> PathBuf {
        Folder::path_of(this, name)
    }
    fn call_has_file(this: &Folder, name: &str) -> bool {
        Folder::has_file(this, name)
    }
    fn call_list(this: &Folder, name: &str) -> Result<Vec<Entry>> {
        Folder::list(this, name)
    }
    fn call_files_below(this: &Folder, name: &str) -> Result<Vec<String>> {
        Folder::files_below(this, name)
    }
    fn call_open(this: &Folder, name: &str) -> Result<Box<dyn Read + Send>> {
        Folder::open(this, name)
    }
    fn call_read_text(this: &Folder, name: &str) -> Result<String> {
        Folder::read_text(this, name)
    }
    fn traits()
    where
        Folder: Clone + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe,
    {
    }
}

mod import {
    use super::*;

    fn fields(this: Import) {
        has_type::<Vec<ImportedProblem>>(this.problems);
        has_type::<Vec<Error>>(this.failures);
    }
    fn traits()
    where
        Import: Debug + Default + Send + Sync + Unpin,
    {
    }
}

mod import_request {
    use super::*;

    fn fields(this: ImportRequest) {
        has_type::<Option<Duration>>(this.time_limit);
        has_type::<Option<ByteSize>>(this.memory_limit);
        has_type::<bool>(this.keep_going);
    }
    fn traits()
    where
        ImportRequest:
            Clone + Copy + Debug + Default + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe,
    {
    }
}

mod imported_problem {
    use super::*;

    fn fields(this: ImportedProblem) {
        has_type::<String>(this.path);
        has_type::<String>(this.source);
        has_type::<&'static str>(this.format);
        has_type::<String>(this.title);
        has_type::<f64>(this.time_ms);
        has_type::<u64>(this.memory_kib);
        has_type::<usize>(this.tests);
        has_type::<usize>(this.subtasks);
        has_type::<usize>(this.solutions);
        has_type::<Vec<String>>(this.solutions_left_out);
        has_type::<Vec<String>>(this.notes);
    }
    fn traits()
    where
        ImportedProblem: Debug + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe,
    {
    }
}

mod judge {
    use super::*;

    fn call_add_test(
        this: &Judge,
        problem: &Problem,
        input: &str,
        subtask: Option<&str>,
        name: Option<&str>,
    ) -> Result<PathBuf> {
        Judge::add_test(this, problem, input, subtask, name)
    }
    fn call_precompile(this: &Judge, language: &Language) -> Result<bool> {
        Judge::precompile(this, language)
    }
    fn call_precompile_for_diagnosis(this: &Judge, language: &Language) -> Result<bool> {
        Judge::precompile_for_diagnosis(this, language)
    }
    fn call_would_gain_from_header(
        this: &Judge,
        language: &Language,
        source: &[u8],
    ) -> Result<bool> {
        Judge::would_gain_from_header(this, language, source)
    }
    fn call_stress(
        this: &Judge,
        problem: &Problem,
        submission: &Submission,
        plan: &StressPlan,
        observer: Observer<'_>,
    ) -> Result<StressReport> {
        Judge::stress(this, problem, submission, plan, observer)
    }
    fn call_diagnose(
        this: &Judge,
        problem: &Problem,
        submission: &Submission,
        request: Request,
        saved: &[String],
        report: &mut Report,
    ) -> Result<()> {
        Judge::diagnose(this, problem, submission, request, saved, report)
    }
    fn call_landlock_version(this: &Judge) -> Result<u32> {
        Judge::landlock_version(this)
    }
    fn call_protections(this: &Judge) -> Result<Vec<Protection>> {
        Judge::protections(this)
    }
    fn call_health(this: &Judge, language: &Language) -> Result<LanguageHealth> {
        Judge::health(this, language)
    }
    fn call_judge(
        this: &Judge,
        problem: &Problem,
        submission: &Submission,
        request: Request,
        observer: Observer<'_>,
    ) -> Result<Report> {
        Judge::judge(this, problem, submission, request, observer)
    }
    fn call_export(
        this: &Judge,
        problem: &Problem,
        path: &Path,
        request: &ExportRequest,
        observer: Observer<'_>,
    ) -> Result<Export> {
        Judge::export(this, problem, path, request, observer)
    }
    fn call_receive(this: &Judge, posted: &Posted, folder: &Path) -> Result<ImportedProblem> {
        Judge::receive(this, posted, folder)
    }
    fn call_import(
        this: &Judge,
        source: &Path,
        folder: &Path,
        request: ImportRequest,
        observer: Observer<'_>,
    ) -> Result<Import> {
        Judge::import(this, source, folder, request, observer)
    }
    fn call_new(options: Options) -> Result<Judge> {
        Judge::new(options)
    }
    fn call_languages<'this>(this: &'this Judge) -> &'this Languages {
        Judge::languages(this)
    }
    fn call_jobs(this: &Judge) -> usize {
        Judge::jobs(this)
    }
    fn call_level(this: &Judge) -> Result<Level> {
        Judge::level(this)
    }
    fn call_cache_is_temporary(this: &Judge) -> bool {
        Judge::cache_is_temporary(this)
    }
    fn call_practise(
        this: &Judge,
        problem: &Problem,
        submission: &Submission,
        raw_input: &[u8],
    ) -> Result<Practice> {
        Judge::practise(this, problem, submission, raw_input)
    }
    fn call_write_tests(
        this: &Judge,
        problem: &Problem,
        folder: &Path,
        answers: bool,
        observer: Observer<'_>,
    ) -> Result<usize> {
        Judge::write_tests(this, problem, folder, answers, observer)
    }
    fn call_run(
        this: &Judge,
        submission: &Submission,
        request: Request,
        input_typed: (impl Read + Send + 'static, bool),
        output_errors: [&mut (dyn Write + Send); 2],
    ) -> Result<RunReport> {
        Judge::run(this, submission, request, input_typed, output_errors)
    }
    fn call_verify(
        this: &Judge,
        problem: &Problem,
        pin: bool,
        observer: Observer<'_>,
    ) -> Result<Verification> {
        Judge::verify(this, problem, pin, observer)
    }
    fn traits()
    where
        Judge: Send + Sync + Unpin,
    {
    }
}

mod language {
    use super::*;

    fn fields(this: Language) {
        has_type::<String>(this.id);
        has_type::<String>(this.name);
        has_type::<Vec<String>>(this.extensions);
        has_type::<f64>(this.time_factor);
        has_type::<ByteSize>(this.memory_extra);
        has_type::<Option<String>>(this.starter);
    }
    fn call_allowed_time(this: &Language, limit: Duration) -> Duration {
        Language::allowed_time(this, limit)
    }
    fn traits()
    where
        Language:
            Clone + Debug + Default + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe,
    {
    }
}

mod language_health {
    use super::*;

    fn fields(this: LanguageHealth) {
        has_type::<String>(this.id);
        has_type::<String>(this.name);
        has_type::<bool>(this.works);
        has_type::<String>(this.detail);
    }
    fn traits()
    where
        LanguageHealth: Debug + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe,
    {
    }
}

mod languages {
    use super::*;

    fn call_all<'this>(this: &'this Languages) -> &'this [Arc<Language>] {
        Languages::all(this)
    }
    fn call_named<'this>(this: &'this Languages, name: &str) -> Result<&'this Arc<Language>> {
        Languages::named(this, name)
    }
    fn call_for_file<'this>(
        this: &'this Languages,
        file: &Path,
        name: Option<&str>,
    ) -> Result<&'this Arc<Language>> {
        Languages::for_file(this, file, name)
    }
    fn traits()
    where
        Languages: Clone + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe,
    {
    }
}

mod locale {
    use super::*;

    fn variants(this: Locale) {
        match this {
            Locale::En => {}
            Locale::El => {}
            _ => {}
        }
    }
    const ALL: [Locale; 2] = Locale::ALL;
    fn call_code(this: Locale) -> &'static str {
        Locale::code(this)
    }
    fn traits()
    where
        Locale: Clone
            + Copy
            + Debug
            + Default
            + DeserializeOwned
            + Eq
            + PartialEq
            + RefUnwindSafe
            + Send
            + Serialize
            + Sync
            + Unpin
            + UnwindSafe,
    {
    }
}

mod localized {
    use super::*;

    fn call_get<'this>(this: &'this Localized, locale: Locale) -> &'this str {
        Localized::get(this, locale)
    }
    fn traits()
    where
        Localized: Clone
            + Debug
            + Default
            + DeserializeOwned
            + RefUnwindSafe
            + Send
            + Serialize
            + Sync
            + Unpin
            + UnwindSafe,
    {
    }
}

mod message {
    use super::*;

    fn call_new(
        catalogue: &'static Catalogue,
        id: &'static str,
        args: Vec<(&'static str, String)>,
    ) -> Message {
        Message::new(catalogue, id, args)
    }
    fn call_id(this: &Message) -> &'static str {
        Message::id(this)
    }
    fn call_text(this: &Message, locale: Locale) -> String {
        Message::text(this, locale)
    }
    fn traits()
    where
        Message: Clone + Debug + Send + Sync + Unpin,
    {
    }
}

fn observer_alias<'a>(this: *const Observer<'a>) -> *const &'a (dyn Fn(Event<'_>) + Sync) {
    this
}

mod options {
    use super::*;

    fn fields(this: Options) {
        has_type::<Settings>(this.settings);
        has_type::<PathBuf>(this.cache);
        has_type::<Cancel>(this.cancel);
        has_type::<Option<Level>>(this.level);
        has_type::<u32>(this.max_landlock);
        has_type::<usize>(this.jobs);
        has_type::<Locale>(this.locale);
        has_type::<Vec<PathBuf>>(this.hidden);
    }
    fn call_new(settings: Settings, cache: PathBuf, cancel: Cancel) -> Options {
        Options::new(settings, cache, cancel)
    }
    fn traits()
    where
        Options: Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe,
    {
    }
}

mod posted {
    use super::*;

    fn call_parse(json: &[u8]) -> Result<Posted> {
        Posted::parse(json)
    }
    fn call_batch(this: &Posted) -> (String, usize) {
        Posted::batch(this)
    }
    fn traits()
    where
        Posted: Debug + DeserializeOwned + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe,
    {
    }
}

mod practice {
    use super::*;

    fn fields(this: Practice) {
        has_type::<RunReport>(this.report);
        has_type::<String>(this.stdout);
        has_type::<String>(this.stderr);
    }
    fn traits()
    where
        Practice: Debug + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe,
    {
    }
}

mod problem {
    use super::*;

    fn fields(this: Problem) {
        has_type::<String>(this.id);
        has_type::<Localized>(this.title);
        has_type::<Folder>(this.folder);
        has_type::<Rules>(this.rules);
        has_type::<Vec<Bound>>(this.bounds);
    }
    fn call_improvised(
        generator: &Path,
        brute: &Path,
        validator: Option<&Path>,
        checker: Option<&Path>,
    ) -> Problem {
        Problem::improvised(generator, brute, validator, checker)
    }
    fn call_load(folder: Folder) -> Result<Problem> {
        Problem::load(folder)
    }
    fn call_subtasks<'this>(this: &'this Problem) -> &'this [Subtask] {
        Problem::subtasks(this)
    }
    fn call_max_score(this: &Problem) -> f64 {
        Problem::max_score(this)
    }
    fn call_is_multi_pass(this: &Problem) -> bool {
        Problem::is_multi_pass(this)
    }
    fn call_is_interactive(this: &Problem) -> bool {
        Problem::is_interactive(this)
    }
    fn call_has_graders(this: &Problem) -> bool {
        Problem::has_graders(this)
    }
    fn call_reference_file<'this>(this: &'this Problem) -> Option<&'this str> {
        Problem::reference_file(this)
    }
    fn call_samples(this: &Problem) -> Result<Vec<Sample>> {
        Problem::samples(this)
    }
    fn call_document(this: &Problem, kind: &str, locale: Locale) -> Result<Option<String>> {
        Problem::document(this, kind, locale)
    }
    fn call_starter(this: &Problem, language: &Language) -> Result<Option<String>> {
        Problem::starter(this, language)
    }
    fn traits()
    where
        Problem: Clone + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe,
    {
    }
}

mod protection {
    use super::*;

    fn fields(this: Protection) {
        has_type::<&'static str>(this.name);
        has_type::<String>(this.description);
        has_type::<bool>(this.holds);
    }
    fn traits()
    where
        Protection: Debug + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe,
    {
    }
}

mod report {
    use super::*;

    fn fields(this: Report) {
        has_type::<String>(this.problem);
        has_type::<String>(this.language);
        has_type::<Level>(this.sandbox);
        has_type::<Verdict>(this.verdict);
        has_type::<f64>(this.score);
        has_type::<f64>(this.max_score);
        has_type::<String>(this.compile_log);
        has_type::<AppliedLimits>(this.limits);
        has_type::<Vec<SubtaskResult>>(this.subtasks);
        has_type::<Vec<TestResult>>(this.tests);
        has_type::<Option<Failure>>(this.failure);
        has_type::<Vec<Diagnosis>>(this.diagnosis);
        has_type::<Option<Counterexample>>(this.counterexample);
    }
    fn call_has_judge_error(this: &Report) -> bool {
        Report::has_judge_error(this)
    }
    fn call_conceal_hidden_tests(this: &mut Report) {
        Report::conceal_hidden_tests(this)
    }
    fn traits()
    where
        Report: Clone
            + Debug
            + DeserializeOwned
            + RefUnwindSafe
            + Send
            + Serialize
            + Sync
            + Unpin
            + UnwindSafe,
    {
    }
}

mod request {
    use super::*;

    fn fields(this: Request) {
        has_type::<bool>(this.samples_only);
        has_type::<bool>(this.all);
        has_type::<Option<Duration>>(this.time_limit);
        has_type::<Option<ByteSize>>(this.memory_limit);
        has_type::<bool>(this.exam);
    }
    fn traits()
    where
        Request: Clone
            + Copy
            + Debug
            + Default
            + DeserializeOwned
            + RefUnwindSafe
            + Send
            + Serialize
            + Sync
            + Unpin
            + UnwindSafe,
    {
    }
}

fn result_alias<T>(this: *const Result<T>) -> *const std::result::Result<T, Error> {
    this
}

mod rules {
    use super::*;

    fn fields(this: Rules) {
        has_type::<Duration>(this.time_limit);
        has_type::<ByteSize>(this.memory_limit);
        has_type::<ByteSize>(this.output_limit);
        has_type::<Option<String>>(this.input_file);
        has_type::<Option<String>>(this.output_file);
        has_type::<bool>(this.standard_streams);
        has_type::<bool>(this.output_only);
        has_type::<bool>(this.exam);
    }
    fn call_applied_limits(this: &Rules, language: &Language) -> AppliedLimits {
        Rules::applied_limits(this, language)
    }
    fn traits()
    where
        Rules: Clone
            + Debug
            + DeserializeOwned
            + RefUnwindSafe
            + Send
            + Serialize
            + Sync
            + Unpin
            + UnwindSafe,
    {
    }
}

mod run_report {
    use super::*;

    fn fields(this: RunReport) {
        has_type::<String>(this.language);
        has_type::<Level>(this.sandbox);
        has_type::<Option<Verdict>>(this.verdict);
        has_type::<String>(this.message);
        has_type::<Option<i32>>(this.exit_code);
        has_type::<f64>(this.cpu_ms);
        has_type::<f64>(this.wall_ms);
        has_type::<u64>(this.memory_kib);
        has_type::<AppliedLimits>(this.limits);
        has_type::<String>(this.compile_log);
    }
    fn traits()
    where
        RunReport: Debug + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe,
    {
    }
}

mod sample {
    use super::*;

    fn fields(this: Sample) {
        has_type::<String>(this.name);
        has_type::<String>(this.input);
        has_type::<Option<String>>(this.output);
    }
    fn traits()
    where
        Sample: Debug + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe,
    {
    }
}

mod settings {
    use super::*;

    fn fields(this: Settings) {
        has_type::<Languages>(this.languages);
        has_type::<ByteSize>(this.cache_size);
    }
    fn call_load(file: &Path) -> Result<Settings> {
        Settings::load(file)
    }
    fn traits()
    where
        Settings: Clone + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe,
    {
    }
}

mod solution_result {
    use super::*;

    fn fields(this: SolutionResult) {
        has_type::<String>(this.name);
        has_type::<Verdict>(this.verdict);
        has_type::<f64>(this.score);
        has_type::<Vec<SubtaskResult>>(this.subtasks);
        has_type::<f64>(this.cpu_ms);
        has_type::<bool>(this.as_declared);
    }
    fn traits()
    where
        SolutionResult: Debug + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe,
    {
    }
}

mod step {
    use super::*;

    fn fields(this: Step) {
        has_type::<String>(this.name);
        has_type::<bool>(this.is_lesson);
        has_type::<Vec<usize>>(this.needs);
    }
    fn call_id(this: &Step) -> String {
        Step::id(this)
    }
    fn traits()
    where
        Step: Clone + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe,
    {
    }
}

mod stress_plan {
    use super::*;

    fn fields(this: StressPlan) {
        has_type::<Request>(this.request);
        has_type::<u64>(this.seed);
        has_type::<usize>(this.tries);
        has_type::<Duration>(this.duration);
        has_type::<Vec<String>>(this.saved);
        has_type::<bool>(this.explain);
    }
    fn call_new(request: Request, seed: u64, tries: usize, duration: Duration) -> StressPlan {
        StressPlan::new(request, seed, tries, duration)
    }
    fn traits()
    where
        StressPlan: Clone + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe,
    {
    }
}

mod stress_report {
    use super::*;

    fn fields(this: StressReport) {
        has_type::<String>(this.problem);
        has_type::<String>(this.language);
        has_type::<Level>(this.sandbox);
        has_type::<Option<Verdict>>(this.verdict);
        has_type::<u64>(this.seed);
        has_type::<usize>(this.tries);
        has_type::<f64>(this.seconds);
        has_type::<String>(this.compile_log);
        has_type::<Vec<Diagnosis>>(this.diagnosis);
        has_type::<Option<Counterexample>>(this.counterexample);
    }
    fn traits()
    where
        StressReport: Debug + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe,
    {
    }
}

mod submission {
    use super::*;

    fn call_from_file(language: &Arc<Language>, file: &Path) -> Result<Submission> {
        Submission::from_file(language, file)
    }
    fn call_from_reader(
        language: &Arc<Language>,
        name: &str,
        raw: impl Read,
    ) -> Result<Submission> {
        Submission::from_reader(language, name, raw)
    }
    fn call_outputs() -> Submission {
        Submission::outputs()
    }
    fn call_add_output(
        this: &mut Submission,
        judge: &Judge,
        name: &str,
        raw: impl Read,
    ) -> Result<()> {
        Submission::add_output(this, judge, name, raw)
    }
    fn call_source<'this>(this: &'this Submission) -> Option<(&'this Arc<Language>, &'this [u8])> {
        Submission::source(this)
    }
    fn traits()
    where
        Submission: Clone + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe,
    {
    }
}

mod subtask {
    use super::*;

    fn fields(this: Subtask) {
        has_type::<String>(this.name);
        has_type::<f64>(this.points);
        has_type::<Localized>(this.about);
        has_type::<Vec<Bound>>(this.bounds);
        has_type::<Vec<String>>(this.needs);
    }
    fn call_tests<'this>(this: &'this Subtask) -> &'this [usize] {
        Subtask::tests(this)
    }
    fn traits()
    where
        Subtask: Clone
            + Debug
            + Default
            + DeserializeOwned
            + RefUnwindSafe
            + Send
            + Serialize
            + Sync
            + Unpin
            + UnwindSafe,
    {
    }
}

mod subtask_result {
    use super::*;

    fn fields(this: SubtaskResult) {
        has_type::<String>(this.name);
        has_type::<f64>(this.score);
        has_type::<f64>(this.max_score);
        has_type::<Verdict>(this.verdict);
        has_type::<Option<String>>(this.blocked_by);
        has_type::<Vec<usize>>(this.tests);
    }
    fn traits()
    where
        SubtaskResult: Clone
            + Debug
            + DeserializeOwned
            + RefUnwindSafe
            + Send
            + Serialize
            + Sync
            + Unpin
            + UnwindSafe,
    {
    }
}

mod test_result {
    use super::*;

    fn fields(this: TestResult) {
        has_type::<String>(this.name);
        has_type::<Verdict>(this.verdict);
        has_type::<f64>(this.share);
        has_type::<Option<f64>>(this.points);
        has_type::<f64>(this.cpu_ms);
        has_type::<f64>(this.wall_ms);
        has_type::<u64>(this.memory_kib);
        has_type::<String>(this.message);
    }
    fn call_is_sample(this: &TestResult) -> bool {
        TestResult::is_sample(this)
    }
    fn traits()
    where
        TestResult: Clone
            + Debug
            + DeserializeOwned
            + RefUnwindSafe
            + Send
            + Serialize
            + Sync
            + Unpin
            + UnwindSafe,
    {
    }
}

mod verdict {
    use super::*;

    fn variants(this: Verdict) {
        match this {
            Verdict::Ac => {}
            Verdict::Wa => {}
            Verdict::Tle => {}
            Verdict::Mle => {}
            Verdict::Ole => {}
            Verdict::Re => {}
            Verdict::Ce => {}
            Verdict::Partial => {}
            Verdict::Je => {}
            Verdict::Skipped => {}
            _ => {}
        }
    }
    fn call_code(this: Verdict) -> &'static str {
        Verdict::code(this)
    }
    fn call_is_failure(this: Verdict) -> bool {
        Verdict::is_failure(this)
    }
    fn traits()
    where
        Verdict: Clone
            + Copy
            + Debug
            + DeserializeOwned
            + Eq
            + PartialEq
            + RefUnwindSafe
            + Send
            + Serialize
            + Sync
            + Unpin
            + UnwindSafe,
    {
    }
}

mod verification {
    use super::*;

    fn fields(this: Verification) {
        has_type::<String>(this.problem);
        has_type::<bool>(this.sound);
        has_type::<usize>(this.tests);
        has_type::<Vec<Finding>>(this.findings);
        has_type::<Vec<Finding>>(this.weaknesses);
        has_type::<Vec<String>>(this.notes);
        has_type::<Vec<SolutionResult>>(this.solutions);
        has_type::<usize>(this.checks_run);
        has_type::<usize>(this.checks_unchanged);
    }
    fn traits()
    where
        Verification:
            Debug + Default + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe,
    {
    }
}

fn call_decode_file_name(raw: &[u8]) -> String {
    decode_file_name(raw)
}

fn call_format_duration(duration: Duration) -> String {
    format_duration(duration)
}

fn call_parse_duration(text: &str) -> Result<Duration> {
    parse_duration(text)
}

fn call_parse_size(text: &str) -> Result<ByteSize> {
    parse_size(text)
}

fn call_supervise_if_asked() {
    supervise_if_asked()
}
