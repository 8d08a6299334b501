//! The problems, lessons and courses in reach: those in `./problems`, then in each folder of
//! `AGON_PROBLEMS`, then the bundled ones. The first of a name hides the others.

use std::collections::HashSet;
use std::env;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use agon_judge::{Bundle, Course, Error, Folder, Locale, Problem, Result};
use serde::Serialize;

use crate::messages::{abridged, msg};
use crate::record::identity::Identity;

static PROBLEMS: Bundle = include!(concat!(env!("OUT_DIR"), "/problems.rs"));
const MANIFEST: &str = "problem.toml";
const LESSONS: &str = "lessons";

pub struct Library {
    /// The folders that hold problems, in the order they are searched. Some may not exist yet.
    pub roots: Vec<Folder>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Lesson {
    pub name: String,
    pub title: String,
    /// Markdown, with the title as its first heading.
    pub text: String,
    /// The folder that holds it.
    #[serde(skip)]
    pub folder: Folder,
}

impl Library {
    pub fn from_env() -> Self {
        let listed = env::var_os("AGON_PROBLEMS").unwrap_or_default();
        let folders = [PathBuf::from("problems")].into_iter().chain(env::split_paths(&listed));
        let on_disk = folders.filter(|folder| !folder.as_os_str().is_empty());
        Self { roots: on_disk.map(Folder::on_disk).chain([Self::bundled()]).collect() }
    }

    /// A class has only its own folder, whatever the coach's environment says.
    pub fn of_class(problems: &Path) -> Self {
        Self { roots: vec![Folder::on_disk(problems), Self::bundled()] }
    }

    pub fn bundled() -> Folder {
        Folder::bundled(PROBLEMS)
    }

    pub fn folders_on_disk(&self) -> impl Iterator<Item = PathBuf> {
        self.existing_roots().filter_map(|root| root.disk_path().map(Path::to_owned))
    }

    /// Looks each time, since a folder may be made while the server runs.
    fn existing_roots(&self) -> impl Iterator<Item = &Folder> {
        self.roots.iter().filter(|root| root.disk_path().is_none_or(Path::is_dir))
    }

    /// By the path of its folder, by id, or by the start of only one id.
    pub fn problem(&self, given: &Path) -> Result<Problem> {
        if let Some(folder) = self.find(given) {
            return Problem::load(folder);
        }
        if given.is_dir() {
            return Err(Error::user(msg!("not-a-problem")).in_file(given));
        }
        let name = given.to_string_lossy();
        let ids = self.ids()?;
        let start = name.to_lowercase();
        let starts_so = |id: &&String| !start.is_empty() && id.to_lowercase().starts_with(&start);
        let meant: Vec<_> = ids.iter().filter(starts_so).map(String::as_str).collect();
        let unknown = || Error::user(msg!("problem-unknown", name)).suggest(&name, &ids);
        match meant[..] {
            [] => Err(unknown()),
            [id] => self.by_id(id).map_or_else(|| Err(unknown()), Problem::load),
            _ => Err(Error::user(msg!(
                "problem-unclear",
                name,
                ids = abridged(&meant.join(", "), 1000)
            ))),
        }
    }

    /// The problems that are `given`, or else that of the current folder, or else all of them.
    pub fn select(&self, given: &[PathBuf]) -> Result<Vec<Result<Problem>>> {
        if !given.is_empty() {
            return Ok(given.iter().map(|given| self.problem(given)).collect());
        }
        let all = || self.check_courses().and_then(|()| self.folders());
        let folders = self.find(".".as_ref()).map_or_else(all, |here| Ok(vec![here]))?;
        Ok(folders.into_iter().map(Problem::load).collect())
    }

    pub fn find(&self, given: &Path) -> Option<Folder> {
        let path = match given.parent().filter(|_| given.ends_with(MANIFEST)) {
            Some(parent) if parent.as_os_str().is_empty() => Path::new("."),
            parent => parent.unwrap_or(given),
        };
        let id = given.to_str().filter(|id| !id.contains('/') && !id.starts_with('.'));
        let by_id = self.roots.iter().filter_map(|root| Some(root.join(id?)));
        [Folder::on_disk(path)].into_iter().chain(by_id).find(|folder| folder.has_file(MANIFEST))
    }

    pub fn ids(&self) -> Result<Vec<String>> {
        Ok(self.folders()?.iter().map(Folder::name).collect())
    }

    /// Every problem once: those of courses in their order, and then the rest.
    pub fn folders(&self) -> Result<Vec<Folder>> {
        let steps = self.courses().into_iter().flat_map(|course| course.steps);
        let mut ids: Vec<_> = steps.filter(|step| !step.is_lesson).map(|step| step.name).collect();
        for root in self.existing_roots() {
            let folders = root.list("")?.into_iter().filter(|entry| entry.is_folder);
            ids.extend(folders.map(|entry| entry.name));
        }
        Ok(once_each(ids).filter_map(|id| self.by_id(&id)).collect())
    }

    /// A problem's folder, by its id alone.
    pub fn by_id(&self, id: &str) -> Option<Folder> {
        self.roots.iter().map(|root| root.join(id)).find(|folder| folder.has_file(MANIFEST))
    }

    /// Those that load. The first with an id or a title hides any other that has it.
    pub fn courses(&self) -> Vec<Course> {
        let (mut ids, mut titles) = (HashSet::new(), HashSet::new());
        let is_first = |course: &Course| {
            ids.insert(course.id.clone()) && titles.insert(course.title.get(Locale::En).to_owned())
        };
        self.all_courses().flatten().filter(is_first).collect()
    }

    /// Why each of the other courses does not load.
    pub fn course_faults(&self) -> impl Iterator<Item = Error> {
        self.all_courses().filter_map(Result::err)
    }

    fn all_courses(&self) -> impl Iterator<Item = Result<Course>> {
        static BUNDLED: LazyLock<Vec<Result<Course>>> =
            LazyLock::new(|| Course::load_all(&Library::bundled()));
        self.existing_roots().flat_map(|root| match root.disk_path() {
            Some(_) => Course::load_all(root),
            None => BUNDLED.clone(),
        })
    }

    /// Fails if any course does not load.
    pub fn check_courses(&self) -> Result<()> {
        self.course_faults().next().map_or(Ok(()), Err)
    }

    /// Those of courses in their order, and then the rest.
    pub fn lesson_names(&self) -> Result<Vec<String>> {
        let mut present = Vec::new();
        for root in self.existing_roots() {
            let files = root.list(LESSONS)?;
            present.extend(files.iter().filter_map(|file| lesson_name(&file.name)));
        }
        let steps = self.courses().into_iter().flat_map(|course| course.steps);
        let lessons = steps.filter(|step| step.is_lesson && present.contains(&step.name));
        let ordered: Vec<_> = lessons.map(|step| step.name).collect();
        Ok(once_each([ordered, present].concat()).collect())
    }

    /// In `locale` if there is one.
    pub fn lesson(&self, name: &str, locale: Locale) -> Result<Lesson> {
        let codes = [locale].into_iter().chain(Locale::ALL).map(Locale::code);
        let mut files: Vec<_> = codes.map(|code| format!("{LESSONS}/{name}.{code}.md")).collect();
        files.push(format!("{LESSONS}/{name}.md"));
        let in_root = |root| Some((root, files.iter().find(|file| Folder::has_file(root, file))?));
        let found = if name.contains('/') { None } else { self.roots.iter().find_map(in_root) };
        let Some((root, file)) = found else {
            let error = Error::user(msg!("lesson-unknown", name));
            return Err(error.suggest(name, self.lesson_names()?));
        };
        let text = root.read_text(file)?;
        let title = text.trim_start().lines().next().and_then(|line| line.strip_prefix("# "));
        let untitled = || Error::user(msg!("lesson-untitled")).in_file(&root.path_of(file));
        let title = title.ok_or_else(untitled)?.trim().to_owned();
        Ok(Lesson { name: name.to_owned(), title, text, folder: root.join(LESSONS) })
    }
}

/// A recorded problem as it is now, if it is still there.
pub fn reload(Identity { id, place, .. }: &Identity) -> Option<Problem> {
    let folder = place.as_ref().map_or_else(|| Library::bundled().join(id), Folder::on_disk);
    // A link may have given it another id than its real folder's name.
    let mut problem = Problem::load(folder).ok()?;
    problem.id.clone_from(id);
    Some(problem)
}

fn lesson_name(file: &str) -> Option<String> {
    let stem = file.strip_suffix(".md")?;
    let untranslated = |locale: &Locale| stem.strip_suffix(locale.code())?.strip_suffix('.');
    Some(Locale::ALL.iter().find_map(untranslated).unwrap_or(stem).to_owned())
}

fn once_each(names: Vec<String>) -> impl Iterator<Item = String> {
    let mut seen = HashSet::new();
    names.into_iter().filter(move |name| seen.insert(name.clone()))
}
