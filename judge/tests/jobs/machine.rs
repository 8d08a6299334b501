//! A judge with a cache and settings of its own, as on a machine of its own.

use std::fs;

use agon_judge::{
    Bundle, Cancel, Folder, Job, Judge, Options, Problem, Request, Settings, Submission,
};
use tempfile::TempDir;

pub const MANIFEST: &str = "title = 'Sum'\ntime_limit = '5s'\nmemory_limit = '256MiB'\n";
pub const SUM: &str = "#include <stdio.h>
int main(void) { long a, b; scanf(\"%ld %ld\", &a, &b); printf(\"%ld\\n\", a + b); }";

pub struct Machine {
    pub judge: Judge,
    pub home: TempDir,
}

impl Machine {
    pub fn new() -> Self {
        Self::with("", 2)
    }

    pub fn with(settings: &str, jobs: usize) -> Self {
        Self::adjusted(settings, |options| options.jobs = jobs)
    }

    pub fn carrying(prebuilt: Bundle, settings: &str) -> Self {
        Self::adjusted(settings, |options| options.prebuilt = prebuilt)
    }

    fn adjusted(settings: &str, adjust: impl FnOnce(&mut Options)) -> Self {
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join("settings.toml"), settings).unwrap();
        let settings = Settings::load(&home.path().join("settings.toml")).unwrap();
        let mut options = Options::new(settings, home.path().join("cache"), Cancel::new().unwrap());
        adjust(&mut options);
        Self { judge: Judge::new(options).unwrap(), home }
    }

    pub fn problem(&self, files: &[(&str, &str)]) -> Problem {
        let folder = self.home.path().join("problem");
        for (name, text) in files {
            fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
            fs::write(folder.join(name), text).unwrap();
        }
        Problem::load(Folder::on_disk(folder)).unwrap()
    }

    /// The smallest problem, with more files or other ones.
    pub fn sum_with(&self, files: &[(&str, &str)]) -> Problem {
        let sum = [("problem.toml", MANIFEST), ("tests/1.in", "1 2\n"), ("tests/1.out", "3\n")];
        self.problem(&[&sum, files].concat())
    }

    pub fn submission(&self, name: &str, source: &str) -> Submission {
        let language = self.judge.languages().for_file(name.as_ref(), None).unwrap();
        Submission::from_reader(language, name, source.as_bytes()).unwrap()
    }

    pub fn job(&self, problem: &Problem, submission: &Submission) -> Job {
        self.judge.job(problem, submission, Request::default(), &|_| ()).unwrap()
    }
}
