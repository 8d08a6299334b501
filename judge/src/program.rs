//! A program's sources, by digest, laid out as its compiler will see them.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::compile::kit;
use crate::language::java;
use crate::message::msg;
use crate::problem::build_options::BuildOptions;
use crate::problem::calls::{Call, extension, stem};
use crate::source_text::for_compiler;
use crate::sources::has_scripts;
use crate::store::Blob;
use crate::{ByteSize, Error, Folder, Judge, Language, Problem, Result};

pub const MAX_SOURCE: ByteSize = ByteSize::mib(4);
/// What a submission is called beside its grader. In `graders/`, a file of this name is the starter.
pub const SOLUTION: &str = "solution";
/// CMS calls one that talks to a manager a stub.
const GRADERS: [&str; 2] = ["grader", "stub"];

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Program {
    pub language: String,
    /// The program's own source first.
    pub files: Vec<(String, Blob)>,
    /// The file, or for Java the class, in which it starts.
    pub main: String,
    pub links_kit: bool,
    /// Those of its files that are not source, which it finds in its working folder.
    pub data: Vec<String>,
    pub may_fork: bool,
    pub options: BuildOptions,
}

impl Program {
    /// A log or a trace, with the student's own name for the source in place of ours and its folder.
    pub fn with_name(&self, text: &str, name: &str) -> String {
        let ours = self.files[0].0.as_str();
        let rename = |piece: &str| match piece.strip_suffix(ours) {
            Some(before) if before.ends_with('/') => {
                before
                    .trim_end_matches(|c: char| !c.is_whitespace() && !matches!(c, '"' | '('))
                    .to_owned()
                    + name
            }
            Some(before) => before.to_owned() + name,
            None => piece.to_owned(),
        };
        text.split_inclusive(ours).map(rename).collect()
    }
}

/// A problem's program, with the arguments that `problem.toml` gives it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tool {
    pub program: Program,
    pub args: Vec<String>,
    /// Its file, for messages.
    pub origin: String,
}

pub fn read_source(folder: &Folder, name: &str) -> Result<Vec<u8>> {
    let text = folder.read(name, MAX_SOURCE)?;
    check_source(&text).map_err(|error| error.in_file(&folder.path_of(name)))?;
    Ok(text)
}

pub fn check_source(text: &[u8]) -> Result<()> {
    match text {
        _ if text.len() as u64 > MAX_SOURCE.0 => {
            Err(Error::user(msg!("file-too-large", limit = MAX_SOURCE)))
        }
        _ if text.trim_ascii().is_empty() => Err(Error::user(msg!("source-empty"))),
        _ if text.contains(&0) => Err(Error::user(msg!("source-binary"))),
        _ => Ok(()),
    }
}

impl Problem {
    /// The coach's starter for a task with graders.
    pub fn starter(&self, language: &Language) -> Result<Option<String>> {
        self.grader_for(language)?;
        let found = self.graders.iter().find(|file| stem(file) == SOLUTION && language.owns(file));
        found.map(|file| self.folder.read_text(&format!("graders/{file}"))).transpose()
    }

    /// The name, without its extension, by which a grader or a driver finds a submission.
    pub(crate) fn solution_stem(&self, language: &Language) -> &str {
        self.solution_files
            .iter()
            .find(|file| language.owns(file))
            .map_or(SOLUTION, |file| stem(file))
    }

    fn grader_for(&self, language: &Language) -> Result<Option<&String>> {
        let graders = || {
            self.graders.iter().filter(|file| GRADERS.contains(&stem(file).to_lowercase().as_str()))
        };
        match graders().find(|file| language.owns(file)) {
            None if graders().next().is_some() => {
                let known: Vec<_> = graders().map(|file| format!(".{}", extension(file))).collect();
                Err(Error::user(msg!(
                    "grader-missing",
                    language = language.name,
                    extensions = known.join(", ")
                )))
            }
            found => Ok(found),
        }
    }
}

impl Judge {
    /// One source file under a name of our choosing, so that no file name reaches a command line.
    pub(crate) fn program(&self, language: &Language, name: &str, text: &[u8]) -> Result<Program> {
        self.program_saved_as(language, name, "", text)
    }

    /// `saved_as` is the user's own name for the file, which may tell the class to start.
    pub(crate) fn program_saved_as(
        &self,
        language: &Language,
        name: &str,
        saved_as: &str,
        text: &[u8],
    ) -> Result<Program> {
        let classes = language
            .named_by_class
            .then(|| java::classes(&String::from_utf8_lossy(text), stem(saved_as)));
        let file = format!(
            "{}.{}",
            classes.as_ref().map_or(name, |classes| &classes.file_stem),
            language.extensions[0]
        );
        Ok(Program {
            language: language.id.clone(),
            main: classes.map_or(file.clone(), |classes| classes.main),
            files: vec![self.source_file(language, &file, text)?],
            ..Program::default()
        })
    }

    pub(crate) fn source_file(
        &self,
        language: &Language,
        name: &str,
        text: &[u8],
    ) -> Result<(String, Blob)> {
        Ok((name.to_owned(), self.store.put_bytes(&for_compiler(language, name, text))?))
    }

    /// A solution, joined with the problem's grader if it has one.
    pub(crate) fn solution(
        &self,
        problem: &Problem,
        language: &Language,
        saved_as: &str,
        text: &[u8],
    ) -> Result<Program> {
        let program =
            self.program_saved_as(language, problem.solution_stem(language), saved_as, text)?;
        self.joined(problem, language, program)
    }

    fn joined(
        &self,
        problem: &Problem,
        language: &Language,
        mut program: Program,
    ) -> Result<Program> {
        program.may_fork = problem.processes;
        program.options = problem.build_options.clone();
        let grader = problem.grader_for(language)?;
        let belongs = |file: &&String| match language.owns(file) {
            true => !stem(file).eq_ignore_ascii_case(SOLUTION),
            false => language.headers.contains(&extension(file)),
        };
        for file in problem.graders.iter().filter(belongs) {
            let text = problem.folder.read(&format!("graders/{file}"), MAX_SOURCE)?;
            if Some(file) == grader {
                program.main = self.program(language, GRADERS[0], &text)?.main;
                if !language.named_by_class {
                    program.main.clone_from(file);
                }
            }
            if *file == program.files[0].0 {
                return Err(Error::user(msg!("grader-name-clash", file = file)));
            }
            program.files.push(self.source_file(language, file, &text)?);
        }
        self.include(problem, language, &mut program)?;
        Ok(program)
    }

    pub(crate) fn stored_solution(
        &self,
        problem: &Problem,
        file: &str,
        language: Option<&str>,
        main: Option<&str>,
    ) -> Result<Program> {
        let is_folder = !problem.folder.has_file(file)
            && problem.folder.list(file).is_ok_and(|files| !files.is_empty());
        let program = if is_folder {
            let sources = self.find_sources(&problem.folder, file, language, main)?;
            let program = self.folder_program(&problem.folder.join(file), &sources)?;
            self.joined(problem, &sources.language, program)?
        } else {
            let language = self.languages.for_file(&problem.folder.path_of(file), language)?;
            self.solution(problem, language, file, &read_source(&problem.folder, file)?)?
        };
        Ok(Program { options: problem.build_options_of(file), ..program })
    }

    /// A generator, validator, checker or interactor, with the kit and the headers that lie beside
    /// it or at the top of its problem.
    pub(crate) fn tool(&self, folder: &Folder, call: &Call, options: BuildOptions) -> Result<Tool> {
        let path = folder.path_of(&call.file);
        let tool = |program| Tool {
            program: Program { options, ..program },
            args: call.args.clone(),
            origin: path.display().to_string(),
        };
        if has_scripts(folder, &call.file) {
            return self.scripted_program(folder, &call.file).map(tool);
        } else if !folder.has_file(&call.file)
            && folder.list(&call.file).is_ok_and(|files| !files.is_empty())
        {
            let sources = self.find_sources(folder, &call.file, None, None)?;
            return self.folder_program(&folder.join(&call.file), &sources).map(tool);
        }
        let language = self.languages.for_file(&path, None)?;
        let text = read_source(folder, &call.file)?;
        let mut program = self.program_saved_as(language, "main", &call.file, &text)?;
        let mut add = |name: &str, text: &[u8]| {
            if program.files.iter().all(|(known, _)| known != name) {
                program.files.push(self.source_file(language, name, text)?);
            }
            Result::Ok(())
        };
        let beside = Path::new(&call.file).parent().unwrap_or(Path::new("")).to_string_lossy();
        for place in
            [folder.join(&beside), folder.clone()].iter().filter(|_| !language.headers.is_empty())
        {
            for header in place
                .files_in("")?
                .iter()
                .filter(|file| language.headers.contains(&extension(file)))
            {
                add(header, &place.read(header, MAX_SOURCE)?)?;
            }
        }
        if text.windows(3).any(|word| word == b"kit") {
            kit::files(language).iter().try_for_each(|(name, text)| add(name, text.as_bytes()))?;
            program.links_kit = kit::is_library(language);
        }
        Ok(tool(program))
    }
}
