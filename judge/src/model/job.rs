//! All that judging one submission needs, in a form that can travel to another machine.

use std::collections::BTreeSet;
use std::time::Duration;

use agon_sandbox::ByteSize;
use serde::{Deserialize, Serialize};

use super::file_name::stays_inside;
use super::limits::{MAX_INSTANCES, MAX_PASSES};
use super::{
    Blob, BuildWith, DiagnosisOrder, Error, Formula, Languages, Program, Request, Result, Subtask,
    Suite, kit, msg,
};

const VERSION: u32 = 1;
/// An Agon that knows only the first would judge such a job again, in place of diagnosing it.
const VERSION_WITH_DIAGNOSIS: u32 = 2;
/// What runs a problem's own scripts. Every machine has it.
pub const SHELL: &str = "sh";
pub const SCRIPT_LANGUAGE: &str = "script";
const MAX_BYTES: ByteSize = ByteSize::mib(256);
/// Far above what a problem may ask for, and far below where arithmetic on limits overflows.
const MAX_TIME: Duration = Duration::from_secs(100 * 3600);
const MAX_MEMORY: ByteSize = ByteSize::mib(1 << 20);

/// A submission and its problem's tests, ready to be judged by any [`Judge`](crate::Judge).
///
/// It names its files by digest, and carries the definitions of its languages. Those hold commands,
/// so take a job only from someone whom you would let write your `settings.toml`, or else after
/// [`Judge::require_harmless`](crate::Judge::require_harmless).
#[derive(Debug)]
pub struct Job(pub(crate) JobData);

#[derive(Debug, Serialize, Deserialize)]
pub struct JobData {
    version: u32,
    pub suite: Suite,
    pub submission: JobSubmission,
    /// What logs and traces call the source, in place of the name under which it is built.
    pub source_name: Option<String>,
    pub request: Request,
    /// Whether a time limit that was passed beside other programs is tried again alone.
    pub confirms_slowness: bool,
    /// If it has one, the submission was judged already.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub diagnosis: Option<DiagnosisOrder>,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum JobSubmission {
    Program(Program),
    /// One for each test.
    Outputs(Vec<Option<Blob>>),
}

impl Job {
    /// Writes the job as JSON, for [`Self::from_bytes`].
    pub fn to_bytes(&self) -> Vec<u8> {
        serde_json::to_vec(&self.0).expect("a job is made of strings and numbers")
    }

    /// Reads a job of at most 256 MiB, and refuses one that is damaged or needs another Agon.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        let malformed = |cause: &dyn ToString| Error::judge(msg!("job-malformed", cause));
        if bytes.len() as u64 > MAX_BYTES.0 {
            return Err(Error::judge(msg!("file-too-large", limit = MAX_BYTES)));
        }
        let Versioned { version } =
            serde_json::from_slice(bytes).map_err(|error| malformed(&error))?;
        if ![VERSION, VERSION_WITH_DIAGNOSIS].contains(&version) {
            return Err(Error::judge(msg!("job-needs-other-agon")));
        }
        let job: JobData = serde_json::from_slice(bytes).map_err(|error| malformed(&error))?;
        let own_kit = kit::rust_digest();
        if job
            .programs()
            .any(|one| matches!(&one.build_with, BuildWith::RustKit(kit) if *kit != own_kit))
        {
            return Err(Error::judge(msg!("job-needs-other-agon")));
        }
        job.malformed_part().map_or(Ok(Self(job)), |part| Err(malformed(&part)))
    }

    /// The digests of the files that it needs, each once.
    pub fn digests(&self) -> BTreeSet<&str> {
        self.0.blobs().map(|blob| blob.digest.as_str()).collect()
    }

    /// The ids of the languages whose toolchains it needs.
    pub fn languages(&self) -> BTreeSet<&str> {
        let of_diagnosis = self.0.diagnosis.iter().flat_map(|order| &order.languages);
        let ids = self.0.programs().map(|program| &program.language.id).chain(of_diagnosis);
        ids.map(String::as_str).filter(|id| *id != SCRIPT_LANGUAGE).collect()
    }
}

impl JobData {
    pub fn new(suite: Suite, submission: JobSubmission, request: Request) -> Self {
        Self {
            version: VERSION,
            suite,
            submission,
            source_name: None,
            request,
            confirms_slowness: false,
            diagnosis: None,
        }
    }

    pub fn with_diagnosis(self, order: DiagnosisOrder) -> Self {
        Self { version: VERSION_WITH_DIAGNOSIS, diagnosis: Some(order), ..self }
    }

    /// For one of a problem's own solutions, from which nothing is hidden.
    pub fn of_solution(mut suite: Suite, program: Program, request: Request) -> Self {
        suite.rules.exam = false;
        Self::new(suite, JobSubmission::Program(program), request)
    }

    pub fn program(&self) -> Option<&Program> {
        if let JobSubmission::Program(program) = &self.submission { Some(program) } else { None }
    }

    /// The submitted one, and those that rule on it.
    pub fn programs(&self) -> impl Iterator<Item = &Program> {
        let tools = self.suite.task.programs().chain(self.suite.scorers.values());
        tools.map(|tool| &tool.program).chain(self.program())
    }

    /// One may come more than once.
    pub fn blobs(&self) -> impl Iterator<Item = &Blob> {
        let tests = self.suite.tests.iter().flat_map(|test| [&test.input, &test.answer]);
        let outputs = self.outputs().into_iter().flatten().flatten();
        let source = self.diagnosis.iter().map(|order| &order.source);
        tests.chain(outputs).chain(source).chain(self.named_files().map(|(_, blob)| blob))
    }

    /// A language's other commands run in the sandbox, so those may differ from the `known` ones.
    pub fn require_within(&self, known: &Languages) -> Result<()> {
        let own = || known.all().iter();
        let is_own_program = |name: &String| {
            name == SHELL
                || own()
                    .flat_map(|one| one.programs().chain(&one.also_needs))
                    .any(|one| one == name)
        };
        let is_own_probe = |(name, probe)| own().any(|one| one.locate.get(name) == Some(probe));
        let is_own_folder = |path| own().any(|one| one.readable.contains(path));
        for Program { language, .. } in self.programs() {
            if !(language.programs().chain(&language.also_needs).all(is_own_program)
                && language.locate.iter().all(is_own_probe)
                && language.readable.iter().all(is_own_folder))
            {
                return Err(Error::user(msg!("job-language-differs", language = language.id)));
            }
        }
        Ok(())
    }

    pub fn outputs(&self) -> Option<&[Option<Blob>]> {
        if let JobSubmission::Outputs(outputs) = &self.submission { Some(outputs) } else { None }
    }

    fn named_files(&self) -> impl Iterator<Item = &(String, Blob)> {
        let of_tests = self.suite.tests.iter().flat_map(|test| &test.files);
        let of_problem = self.diagnosis.iter().flat_map(|order| &order.files);
        of_tests.chain(of_problem).chain(self.programs().flat_map(|program| &program.files))
    }

    /// The first part that would make judging panic, or reach a file outside its own folders.
    fn malformed_part(&self) -> Option<&'static str> {
        let Self { suite: Suite { rules, groups, tests, task, scorers, .. }, request, .. } = self;
        let has_known_tests = |group: &Subtask| group.tests.iter().all(|&test| test < tests.len());
        let mut formulas = groups.iter().flat_map(|group| &group.formula);
        let has_scorers = |formula: &Formula| {
            !formula.steps.is_empty()
                && formula.programs().all(|call| scorers.contains_key(&call.file))
        };
        let names = self.named_files().map(|(name, _)| name);
        let names = names.chain(self.diagnosis.iter().map(|order| &order.folder));
        let mut names = names.chain(&rules.input_file).chain(&rules.output_file);
        let times = [rules.time_limit, request.time_limit.unwrap_or_default()];
        let sizes =
            [rules.memory_limit, rules.output_limit, request.memory_limit.unwrap_or_default()];
        let checks = [
            ("groups", !groups.is_empty() && groups.iter().all(has_known_tests)),
            ("tests", tests.iter().all(|test| test.group < groups.len())),
            ("scorers", formulas.all(has_scorers)),
            ("outputs", self.outputs().is_none_or(|outputs| outputs.len() == tests.len())),
            ("program", self.programs().all(is_buildable)),
            ("files", names.all(is_inside) && self.blobs().all(|blob| blob.size <= MAX_MEMORY.0)),
            ("time_limit", times.iter().all(|time| *time <= MAX_TIME)),
            ("memory_limit", sizes.iter().all(|size| *size <= MAX_MEMORY)),
            ("max_passes", (1..=MAX_PASSES).contains(&task.max_passes())),
            ("instances", (1..=MAX_INSTANCES).contains(&task.instances())),
        ];
        checks.into_iter().find(|(_, holds)| !holds).map(|(part, _)| part)
    }
}

fn is_buildable(Program { language, files, data, .. }: &Program) -> bool {
    !files.is_empty()
        && !language.run.is_empty()
        && (0.1..=100.0).contains(&language.time_factor)
        && language.memory_extra <= MAX_MEMORY
        && data.iter().chain(language.files.keys()).all(is_inside)
}

fn is_inside(name: impl AsRef<str>) -> bool {
    !name.as_ref().is_empty() && stays_inside(name.as_ref())
}
