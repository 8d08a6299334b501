//! Brings a problem's tests into the store: copies stored ones, generates the rest, and has the
//! reference write missing answers. Whatever is already there is left alone.

mod answers;

use std::collections::{BTreeMap, HashMap};
use std::io::Read;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use crate::compile::{Executable, kit};
use crate::execute::Invocation;
use crate::gate::lock;
use crate::language::toolchain::{Stamp, stamp};
use crate::message::msg;
use crate::parallel::{self, Shared};
use crate::problem::calls::Call;
use crate::problem::overrides::Overrides;
use crate::problem::{Bound, Input, MAX_TEST_SIZE, TestSource, pins};
use crate::program::{Program, Tool};
use crate::store::{Blob, Key, Store};
use crate::submission::flat_name;
use crate::{Error, Event, Judge, Observer, Problem, Result, Rules, Subtask, capture, text};

/// Everything that judging needs of a problem, with no path in it but for messages.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Suite {
    pub problem: String,
    pub rules: Rules,
    /// The samples, then the subtasks.
    pub groups: Vec<Subtask>,
    pub tests: Vec<Test>,
    pub checker: Option<Tool>,
    pub interactor: Option<Tool>,
    /// The programs of formulas, by file.
    pub scorers: BTreeMap<String, Tool>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Test {
    pub name: String,
    pub group: usize,
    pub input: Blob,
    pub answer: Blob,
    pub overrides: Overrides,
    /// For the submission's working folder.
    pub files: Vec<(String, Blob)>,
}

impl Test {
    /// Its input stands in for its answer.
    pub fn unanswered(name: String, group: usize, input: Blob) -> Self {
        Self {
            name,
            group,
            answer: input.clone(),
            input,
            overrides: Overrides::default(),
            files: Vec::new(),
        }
    }

    /// Gives a solution the test's own arguments and files.
    pub fn connect(&self, invocation: &mut Invocation, store: &Store) -> Result<()> {
        invocation.args.extend_from_slice(&self.overrides.args);
        for (name, blob) in &self.files {
            store.audit(blob)?;
            invocation.place.push((name.clone(), store.open_file(blob)?));
            invocation.scratch.0 += blob.size.next_multiple_of(64 << 20);
        }
        Ok(())
    }

    /// Whether its input would be judged the same if it were not this test's.
    pub fn is_just_its_input(&self, suite: &Suite) -> bool {
        Overrides { validator_args: None, ..self.overrides.clone() } == Overrides::default()
            && self.files.is_empty()
            && !(suite.is_dialogue() && self.answer.size > 0)
    }
}

/// What each stored file was when it was last copied.
type Index = HashMap<String, (Stamp, Blob)>;

/// One problem's programs, each read and compiled at most once, and only when it is needed.
pub struct Workshop<'a> {
    pub judge: &'a Judge,
    pub problem: &'a Problem,
    tools: Shared<String, Result<Tool>>,
    executables: Shared<String, Result<Executable>>,
    reference: OnceLock<Result<Option<Tool>>>,
    kit: String,
    /// By language.
    exposed: Shared<String, Option<Key>>,
}

impl<'a> Workshop<'a> {
    pub fn new(judge: &'a Judge, problem: &'a Problem) -> Self {
        problem.folder.disk_path().inspect(|folder| judge.pool.hide(folder));
        Self {
            judge,
            problem,
            tools: Shared::default(),
            executables: Shared::default(),
            reference: OnceLock::new(),
            kit: kit::fingerprint(),
            exposed: Shared::default(),
        }
    }

    pub fn tool(&self, call: &Call) -> Result<Tool> {
        let Self { judge, problem, .. } = *self;
        let read = || judge.tool(&problem.folder, call, problem.build_options_of(&call.file));
        let tool = self.tools.once(&call.file, read)?;
        Ok(Tool { args: call.args.clone(), ..tool })
    }

    pub fn executable(&self, tool: &Tool) -> Result<Executable> {
        self.executables.once(&tool.origin, || self.judge.compile_tool(tool))
    }

    pub fn reference(&self) -> Result<Option<&Tool>> {
        let read = |call: &Call| {
            let program = self.judge.stored_solution(self.problem, &call.file, None, None)?;
            Ok(Tool {
                program,
                args: Vec::new(),
                origin: self.problem.folder.path_of(&call.file).display().to_string(),
            })
        };
        let reference =
            self.reference.get_or_init(|| self.problem.reference.as_ref().map(read).transpose());
        reference.as_ref().map(Option::as_ref).map_err(Clone::clone)
    }

    /// Changes with what a program may be built from beside its own files: the kit, and whatever
    /// its language exposes.
    pub fn libraries_of(&self, program: &Program) -> impl Serialize {
        let exposed = || Some(self.judge.exposed_files(&*self.judge.language_of(program).ok()?));
        (&self.kit, self.exposed.once(&program.language, exposed))
    }

    /// Names what `tool` gives for `inputs`.
    pub fn key(&self, kind: &str, tool: &Tool, inputs: impl Serialize) -> Key {
        Key::new(kind, (&tool.program, &tool.args, self.libraries_of(&tool.program), inputs))
    }

    /// The samples alone, or every test, held to `hashes.toml`.
    pub fn pinned_suite(&self, samples_only: bool, observer: Observer) -> Result<Suite> {
        let suite = self.suite(samples_only, observer)?;
        let pinned = pins::read(self.problem)?.unwrap_or_default();
        let differs =
            |(name, pin): &(&str, String)| pinned.get(*name).is_some_and(|pinned| pinned != pin);
        if let Some((test, _)) = pins::of(self.problem, &suite.tests).find(differs) {
            return Err(Error::judge(msg!("pin-differs", test = test))
                .in_file(&self.problem.folder.path_of(pins::FILE)));
        }
        Ok(suite)
    }

    pub fn suite(&self, samples_only: bool, observer: Observer) -> Result<Suite> {
        let Self { judge, problem, .. } = *self;
        let groups = if samples_only { &problem.groups[..1] } else { &problem.groups[..] };
        let sources =
            if samples_only { &problem.tests[..groups[0].tests.len()] } else { &problem.tests[..] };
        let place = problem.folder.disk_path().and_then(|folder| folder.canonicalize().ok());
        let index_key = Key::new(
            "stored tests",
            (place.map(std::path::PathBuf::into_os_string), problem.binary, samples_only),
        );
        let known: Index = judge.store.recall(&index_key).unwrap_or_default();
        let learnt = Mutex::new(Index::new());
        let done = AtomicUsize::new(0);
        let prepare = |_, source: &TestSource| {
            judge.stop_if_cancelled()?;
            let working =
                || observer(Event::Preparing { done: done.load(Relaxed), total: sources.len() });
            let test = self.test(source, &|file| self.stored(file, &known, &learnt), &working)?;
            done.fetch_add(1, Relaxed);
            Ok(test)
        };
        let tests = parallel::map(judge.jobs, sources, prepare)?;
        let mut learnt = std::mem::take(&mut *lock(&learnt));
        if !learnt.is_empty() {
            let unchanged = known
                .into_iter()
                .filter(|(file, _)| !learnt.contains_key(file))
                .collect::<Vec<_>>();
            learnt.extend(unchanged);
            judge.store.remember(&index_key, &learnt)?;
        }
        let tool = |call: &Option<Call>| call.as_ref().map(|call| self.tool(call)).transpose();
        let scorers =
            groups.iter().flat_map(|group| &group.formula).flat_map(|formula| formula.programs());
        self.with_records(Suite {
            problem: problem.id.clone(),
            rules: problem.rules.clone(),
            groups: groups.to_vec(),
            tests,
            checker: tool(&problem.checker)?,
            interactor: tool(&problem.interactor)?,
            scorers: scorers
                .map(|call| Ok((call.file.clone(), self.tool(call)?)))
                .collect::<Result<_>>()?,
        })
    }

    fn test(
        &self,
        source: &TestSource,
        stored: &dyn Fn(&str) -> Result<Blob>,
        working: &dyn Fn(),
    ) -> Result<Test> {
        let bounds = &self.problem.groups[source.group].bounds;
        let input = match &source.input {
            Input::Stored(file) => stored(file)?,
            Input::Generated(call) => {
                self.cached(&self.key("input", &self.tool(call)?, bounds), || {
                    working();
                    // The reference is compiled beside the generator rather than after it.
                    let warm_up = || {
                        self.answering()
                            .map(|reference| reference.map(|reference| self.executable(reference)))
                    };
                    parallel::both(|| self.generate(call, bounds), warm_up).0
                })?
            }
        };
        let mut files = Vec::new();
        if let Some(folder) = source.files.as_ref().map(|files| self.problem.folder.join(files)) {
            for name in folder.files_below("")? {
                files.push((name.clone(), self.judge.store.put(folder.open(&name)?)?));
            }
        }
        let (name, overrides) = (source.name.clone(), source.overrides.clone());
        let test = Test { overrides, files, ..Test::unanswered(name, source.group, input) };
        let answer = match (&source.answer, self.answering()) {
            (Some(file), _) => stored(file)?,
            (None, reference) => match reference? {
                Some(reference) => {
                    let Rules { input_file, output_file, standard_streams, .. } =
                        &self.problem.rules;
                    self.cached(
                        &self.key(
                            "answer",
                            reference,
                            (
                                &test.input,
                                &test.overrides.args,
                                &test.files,
                                input_file,
                                output_file,
                                standard_streams,
                            ),
                        ),
                        || {
                            working();
                            self.answer(reference, &test)
                        },
                    )?
                }
                None => self.judge.store.put_bytes(b"")?,
            },
        };
        Ok(Test { answer, ..test })
    }

    /// The reference, unless there is no answer to write because the task is a conversation.
    fn answering(&self) -> Result<Option<&Tool>> {
        if self.problem.is_dialogue() { Ok(None) } else { self.reference() }
    }

    fn cached(&self, key: &Key, make: impl FnOnce() -> Result<Blob>) -> Result<Blob> {
        let store = &self.judge.store;
        if let Some(blob) = store.recall(key).filter(|blob| store.has(blob)) {
            return Ok(blob);
        }
        let blob = make()?;
        store.remember(key, &blob)?;
        Ok(blob)
    }

    pub fn generate(&self, call: &Call, bounds: &[Bound]) -> Result<Blob> {
        let tool = self.tool(call)?;
        let executable = self.executable(&tool)?;
        let _permit = self.judge.gate.shared();
        let finished =
            self.judge.execute(&executable, self.judge.tool_invocation(&tool.args, bounds)?)?;
        if finished.exit_code() != Some(0) {
            let message =
                msg!("generator-failed", call = call, account = finished.account(self.judge)?);
            return Err(Error::judge(message).in_file(tool.origin.as_ref()));
        }
        Ok(self.judge.store.put(capture::from_start(&finished.stdout))?)
    }

    fn stored(&self, file: &str, known: &Index, learnt: &Mutex<Index>) -> Result<Blob> {
        let Self { judge, problem, .. } = *self;
        let path = problem.folder.path_of(file);
        let too_large =
            || Error::user(msg!("file-too-large", limit = MAX_TEST_SIZE)).in_file(&path);
        let metadata = problem.folder.disk_path().and_then(|_| path.metadata().ok());
        if let Some(metadata) = &metadata {
            if metadata.len() > MAX_TEST_SIZE.0 {
                return Err(too_large());
            }
            if let Some((_, blob)) = known
                .get(file)
                .filter(|(known, blob)| *known == stamp(metadata) && judge.store.has(blob))
            {
                return Ok(blob.clone());
            }
        }
        let raw = problem.folder.open(file)?;
        let started = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() as i64;
        let blob = judge.store.put(if problem.binary {
            raw
        } else {
            Box::new(text::normalized(raw)) as Box<dyn Read + Send>
        })?;
        // A file changed this recently could change again within one tick of its disk's clock.
        if let Some(metadata) = metadata
            .filter(|metadata| std::os::unix::fs::MetadataExt::ctime(metadata) + 2 < started)
        {
            lock(learnt).insert(file.to_owned(), (stamp(&metadata), blob.clone()));
        }
        Ok(blob)
    }
}

impl Judge {
    /// Writes every test into `folder` as `NAME.in`, with `NAME.out` if asked, and says how many.
    /// It overwrites nothing.
    pub fn write_tests(
        &self,
        problem: &Problem,
        folder: &Path,
        answers: bool,
        observer: Observer,
    ) -> Result<usize> {
        let suite = self.mending(|| Workshop::new(self, problem).pinned_suite(false, observer))?;
        let files = suite.tests.iter().flat_map(|test| {
            [(test, "in", &test.input), (test, "out", &test.answer)]
                .into_iter()
                .take(1 + usize::from(answers))
        });
        let files: Vec<_> = files
            .map(|(test, ending, blob)| {
                (folder.join(format!("{}.{ending}", flat_name(&test.name))), blob)
            })
            .collect();
        if let Some((taken, _)) = files.iter().find(|(path, _)| path.exists()) {
            return Err(Error::user(msg!("file-exists")).in_file(taken));
        }
        let mut written = crate::NewFiles::default();
        for (path, blob) in files {
            self.stop_if_cancelled()?;
            self.store.audit(blob)?;
            written.write(&path, self.store.open_file(blob)?)?;
        }
        written.keep();
        Ok(suite.tests.len())
    }
}
