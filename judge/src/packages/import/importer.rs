//! What an importer may use beside its package: the judge's languages, and its sandbox.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::path::{Component, Path};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use agon_sandbox::{ByteSize, Limits};

use super::draft::Program;
use super::layout::Layout;
use super::package::LazyFile;
use super::tree::Total;
use crate::engine::parallel::lock;
use crate::engine::run::{self, Executable, Invocation};
use crate::engine::{Context, build, capture, sources};
use crate::model::limits::MAX_TEST_SIZE;
use crate::model::{BuildOptions, Call, Error, Folder, Observer, Result, Tool, msg};
use crate::packages::destination::Destination;

pub struct Importer<'a> {
    pub context: &'a Context,
    pub observer: Observer<'a>,
    pub destination: &'a Destination,
    /// The files and bytes written so far. Links and generators can make much of a small package.
    written: Mutex<Total>,
}

pub struct BuiltTool {
    executable: Executable,
    tool: Tool,
}

/// One confined run, under the limits of a problem's own programs.
#[derive(Default)]
pub struct Run<'r> {
    pub args: Vec<String>,
    /// With LF line ends, as a stored test would have. So are `files`.
    pub stdin: Option<&'r LazyFile>,
    /// For its working folder.
    pub files: Vec<(String, &'r LazyFile)>,
    /// The files to take from its working folder: names, or `*` and the end of a name.
    pub collect: Vec<String>,
    /// With this, it is stopped after so long, and may end in any way.
    pub trial: Option<Duration>,
}

/// What a run wrote.
pub struct RunOutput {
    pub stdout: LazyFile,
    pub files: BTreeMap<String, LazyFile>,
}

impl<'a> Importer<'a> {
    pub(super) fn new(
        context: &'a Context,
        observer: Observer<'a>,
        destination: &'a Destination,
    ) -> Self {
        Self { context, observer, destination, written: Mutex::default() }
    }

    /// Whether programs in this language can be run on this machine.
    pub fn can_run(&self, language: &str) -> bool {
        let language = self.context.languages().named(language);
        language.is_ok_and(|language| self.context.toolchain(language).is_ok())
    }

    pub fn build(&self, program: &Program) -> Result<BuiltTool> {
        self.compile(self.tool(program)?)
    }

    pub fn compile(&self, tool: Tool) -> Result<BuiltTool> {
        let executable = build::compile_tool(self.context, &tool).map_err(Error::owned_by_user)?;
        Ok(BuiltTool { executable, tool })
    }

    /// Any ending but exit code 0 is an error, which names the program.
    pub fn run(&self, built: &BuiltTool, run: Run) -> Result<RunOutput> {
        let args = [&built.tool.args[..], &run.args].concat();
        let mut invocation = Invocation::for_tool(self.context.locale, &args, &[])?;
        invocation.stdin = run.stdin.map(LazyFile::normalized).transpose()?;
        for (name, content) in run.files {
            invocation.place.push((name, content.normalized()?));
        }
        invocation.collect = run.collect;
        if let Some(time) = run.trial {
            invocation.limits = Limits::new(time, invocation.limits.memory, ByteSize::mib(1));
        }
        let permit = self.context.permit()?;
        let finished = run::execute(&permit, &built.executable, invocation)?;
        if finished.exit_code() != Some(0) && run.trial.is_none() {
            let account = finished.account()?;
            let message = msg!("import-program-failed", args = args.join(" "), account);
            return Err(Error::user(message).in_file(built.tool.origin.as_ref()));
        }
        let mut files = BTreeMap::new();
        for (name, file) in &finished.outcome.collected {
            files.insert(name.clone(), self.keep(file)?);
        }
        Ok(RunOutput { files, stdout: self.keep(&finished.stdout)? })
    }

    /// On disk, since all the tests together may not fit in memory.
    pub fn keep_bytes(&self, bytes: &[u8]) -> Result<LazyFile> {
        self.keep(&capture::holding(bytes)?)
    }

    fn keep(&self, file: &File) -> Result<LazyFile> {
        self.count_written(capture::length(file)?)?;
        let unwritable = |error| self.unwritable(error);
        let mut kept =
            tempfile::NamedTempFile::new_in(self.destination.workspace()).map_err(unwritable)?;
        io::copy(&mut capture::from_start(file), kept.as_file_mut()).map_err(unwritable)?;
        Ok(LazyFile::Generated(Arc::new(kept.into_temp_path())))
    }

    /// Fails as loading it from a problem would: for want of a language, say.
    pub(super) fn tool(&self, program: &Program) -> Result<Tool> {
        let origin = program.files.iter().find_map(|(name, content)| {
            let depth = if program.files.len() == 1 { 0 } else { name.split('/').count() };
            content.origin()?.ancestors().nth(depth)
        });
        let origin = origin.unwrap_or(program.name.as_ref());
        let options = BuildOptions { standards: program.standards.clone(), ..Default::default() };
        let tool = self.with_files(program, |folder, file| {
            let call = Call::new(file.to_owned(), program.args.clone());
            sources::tool(self.context, folder, &call, options)
        })?;
        let tool = tool.map_err(|error| error.in_file(origin))?;
        Ok(Tool { origin: origin.display().to_string(), ..tool })
    }

    /// Calls `read` with a folder that holds the program, and its name there.
    pub(super) fn with_files<T>(
        &self,
        program: &Program,
        read: impl FnOnce(&Folder, &str) -> T,
    ) -> Result<T> {
        let folder = tempfile::tempdir_in(self.destination.workspace());
        let folder = folder.map_err(|error| self.unwritable(error))?;
        let mut layout = Layout::default();
        let file = layout.place(program, "program");
        self.write(folder.path(), &layout.files)?;
        Ok(read(&Folder::on_disk(folder.path()), &file))
    }

    pub(super) fn write(&self, folder: &Path, files: &BTreeMap<String, LazyFile>) -> Result<()> {
        for (name, content) in files {
            let refused =
                |message| Error::user(message).in_file(content.origin().unwrap_or(name.as_ref()));
            if !Path::new(name).components().all(|part| matches!(part, Component::Normal(_))) {
                return Err(refused(msg!("import-path-outside", path = name)));
            } else if content.size() > MAX_TEST_SIZE.0 {
                return Err(refused(msg!("file-too-large", limit = MAX_TEST_SIZE)));
            }
            self.count_written(content.size())?;
        }
        for (name, content) in files {
            self.context.stop_if_cancelled()?;
            let path = folder.join(name);
            let created = fs::create_dir_all(path.parent().unwrap_or(folder))
                .and_then(|()| File::create_new(&path));
            let shown = self.destination.workspace().join(name);
            let unwritable = |error| Error::unwritable(&shown, &error);
            content.copy_to(&mut created.map_err(unwritable)?, unwritable)?;
        }
        Ok(())
    }

    /// The workspace is on the destination's disk, which need not be the cache's.
    pub(super) fn unwritable(&self, error: io::Error) -> Error {
        Error::unwritable(&self.destination.workspace().join(""), &error)
    }

    fn count_written(&self, size: u64) -> Result<()> {
        lock(&self.written).add(Total::of_one(size))
    }
}
