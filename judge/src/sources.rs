//! Programs of several files: folders, with or without scripts, and what `include/` adds.

use std::sync::Arc;

use crate::language::java;
use crate::message::msg;
use crate::problem::calls::{extension, stem};
use crate::program::{Program, read_source};
use crate::source_text::is_testlib;
use crate::store::Blob;
use crate::{ByteSize, Error, Folder, Judge, Language, Problem, Result};

const MAX_FILE: ByteSize = ByteSize::mib(64);
const SCRIPTS: [&str; 2] = ["build", "run"];
/// The language of a program with scripts. The languages whose tools they name follow it.
const SCRIPT: &str = "script";
/// Copied files are not executable, so `build` is given to the shell that it names.
const BUILD: &str = "if [ -f build ]; then if head -n 1 build | grep -q bash; then bash build; \
                     else sh build; fi || exit; fi; ls run >/dev/null";

/// A folder's files, the one that it starts in first.
pub struct Sources {
    pub language: Arc<Language>,
    pub files: Vec<String>,
}

fn is_main(file: &str) -> bool {
    matches!(stem(file).to_lowercase().as_str(), "main" | "__main__")
}

impl Judge {
    /// The files of a file or a folder, by their paths from `path`.
    pub(crate) fn find_sources(
        &self,
        folder: &Folder,
        path: &str,
        language: Option<&str>,
        main: Option<&str>,
    ) -> Result<Sources> {
        if folder.has_file(path) {
            let language = Arc::clone(self.languages.for_file(&folder.path_of(path), language)?);
            return read_source(folder, path).map(|_| Sources { language, files: Vec::new() });
        }
        let (folder, fault) =
            (folder.join(path), |message| Error::user(message).in_file(&folder.path_of(path)));
        let mut files = folder.files_below("")?;
        let mut found: Vec<_> =
            files.iter().flat_map(|file| self.languages.for_file(file.as_ref(), None)).collect();
        found.dedup_by_key(|language| &language.id);
        let language = match (language, &found[..]) {
            (Some(name), _) => self.languages.named(name)?,
            (None, [language]) => language,
            (None, _) => return Err(fault(msg!("folder-language-unclear"))),
        };
        let own: Vec<_> = (0..files.len()).filter(|&at| language.owns(&files[at])).collect();
        let starts_itself = |at: &&usize| match language.named_by_class {
            true => folder.read_text(&files[**at]).is_ok_and(|text| text.contains("void main")),
            false => {
                !language.compile.iter().chain(&language.run).any(|word| word.contains("{main}"))
            }
        };
        let first = match main {
            Some(main) => own.iter().find(|&&at| {
                files[at] == main || main.rsplit('.').next() == Some(stem(&files[at]))
            }),
            None if own.len() == 1 => own.first(),
            None => own
                .iter()
                .find(|&&at| is_main(&files[at]))
                .or_else(|| own.iter().find(starts_itself)),
        };
        files.swap(0, *first.ok_or_else(|| fault(msg!("folder-main-unclear")))?);
        Ok(Sources { language: Arc::clone(language), files })
    }

    /// Its files keep their names.
    pub(crate) fn folder_program(&self, folder: &Folder, sources: &Sources) -> Result<Program> {
        let Sources { language, files } = sources;
        let mut program = Program { language: language.id.clone(), ..Program::default() };
        for file in files {
            self.add_file(&mut program, language, folder, file)?;
        }
        program.main = self.entry(language, &program.files[0])?;
        Ok(program)
    }

    fn add_file(
        &self,
        program: &mut Program,
        language: &Language,
        folder: &Folder,
        file: &str,
    ) -> Result<()> {
        if file.starts_with(['-', '@']) {
            return Err(
                Error::user(msg!("file-name-bad", name = file)).in_file(&folder.path_of(file))
            );
        }
        let is_source = language.owns(file) || language.headers.contains(&extension(file));
        // A build script's language is not known, and it may use testlib too.
        let blob = if is_source || is_testlib(file) {
            self.source_file(language, file, &folder.read(file, MAX_FILE)?)?.1
        } else {
            program.data.push(file.to_owned());
            self.store.put(folder.open(file)?)?
        };
        if blob.size > MAX_FILE.0 {
            return Err(Error::user(msg!("file-too-large", limit = MAX_FILE))
                .in_file(&folder.path_of(file)));
        }
        program.files.push((file.to_owned(), blob));
        Ok(())
    }

    fn entry(&self, language: &Language, (name, source): &(String, Blob)) -> Result<String> {
        Ok(match language.named_by_class {
            true => {
                java::classes(&String::from_utf8_lossy(&self.store.read(source)?), stem(name)).main
            }
            false => name.clone(),
        })
    }

    /// Joins a solution with `include/LANGUAGE/`, or else `include/default/`.
    pub(crate) fn include(
        &self,
        problem: &Problem,
        language: &Language,
        program: &mut Program,
    ) -> Result<()> {
        let is_own = |name: &&String| {
            self.languages
                .named(name)
                .is_ok_and(|named| named.extensions[0] == language.extensions[0])
        };
        let default = || problem.includes.iter().find(|name| *name == "default");
        let Some(name) = problem.includes.iter().find(is_own).or_else(default) else {
            return Ok(());
        };
        let folder = problem.folder.join("include").join(name);
        for file in folder.files_below("")? {
            if file == program.files[0].0 && language.named_by_class {
                return Err(Error::user(msg!("grader-name-clash", file = file)));
            }
            program.files.retain(|(name, _)| *name != file);
            self.add_file(program, language, &folder, &file)?;
            if language.owns(&file) && is_main(&file) {
                program.main = self.entry(language, &program.files[program.files.len() - 1])?;
            }
        }
        // A driver may look beside itself for the submission, and must not find our files.
        if language.uses_python_support() {
            let names = program.files.iter_mut().map(|(name, _)| name).chain([&mut program.main]);
            names.filter(|name| language.owns(name)).for_each(|name| name.insert_str(0, "source/"));
        }
        Ok(())
    }

    /// Whether a file or folder is in a language that Agon knows, or has scripts.
    pub(crate) fn is_tool(&self, folder: &Folder, path: &str) -> bool {
        has_scripts(folder, path) || self.find_sources(folder, path, None, None).is_ok()
    }

    /// A folder with `build` or `run`, or a shell script.
    pub(crate) fn scripted_program(&self, folder: &Folder, path: &str) -> Result<Program> {
        let mut program =
            Program { language: SCRIPT.to_owned(), may_fork: true, ..Program::default() };
        if folder.has_file(path) {
            program
                .files
                .push(("run".to_owned(), self.store.put_bytes(&read_source(folder, path)?)?));
        } else {
            let (folder, language) = (folder.join(path), self.language_of(&program)?);
            for file in folder.files_below("")? {
                self.add_file(&mut program, &language, &folder, &file)?;
            }
        }
        let mut scripts = String::new();
        for (_, blob) in
            program.files.iter_mut().filter(|(name, _)| SCRIPTS.contains(&name.as_str()))
        {
            // No shell runs a script with CRLF.
            if let Ok(text) = String::from_utf8(self.store.read(blob)?) {
                *blob = self.store.put_bytes(text.replace("\r\n", "\n").as_bytes())?;
                scripts += &text;
            }
        }
        let is_named = |tool: &String| {
            scripts.split(|c: char| c.is_whitespace() || c == '/').any(|word| word == tool)
        };
        for language in self.languages.all() {
            if language.compile.first().into_iter().chain(language.run.first()).any(is_named) {
                program.language += &format!(" {}", language.id);
            }
        }
        Ok(program)
    }

    pub(crate) fn language_of(&self, program: &Program) -> Result<Arc<Language>> {
        let mut words = program.language.split(' ');
        if !program.may_fork || words.next() != Some(SCRIPT) {
            return self.languages.named(&program.language).cloned();
        }
        let command = |words: &[&str]| words.iter().map(|word| (*word).to_owned()).collect();
        let mut script = Language {
            id: program.language.clone(),
            name: "build/run".to_owned(),
            time_factor: 1.0,
            compile: command(&["sh", "-c", BUILD]),
            // The shell runs a script that has no `#!` line too.
            run: command(&["sh", "-c", "exec \"$0\" \"$@\"", "{build}/run"]),
            keep: command(&["*"]),
            ..Language::default()
        };
        for used in words {
            let used = self.languages.named(used)?;
            let tools = used.compile.first().into_iter().chain(used.run.first());
            script.also_needs.extend(tools.filter(|tool| !tool.contains('{')).cloned());
            script.locate.extend(used.locate.clone());
            script.readable.extend(used.readable.clone());
        }
        Ok(Arc::new(script))
    }
}

pub fn has_scripts(folder: &Folder, path: &str) -> bool {
    match folder.has_file(path) {
        true => extension(path) == "sh",
        false => SCRIPTS.iter().any(|script| folder.join(path).has_file(script)),
    }
}
