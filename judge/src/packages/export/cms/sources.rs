//! `sol/`: the graders, changed to find a submission that is named after the task, and the solutions.

use crate::load::solutions::EXPECTED;
use crate::model::file_name::{extension, stem};
use crate::model::text::with_word;
use crate::model::{Result, msg};
use crate::packages::export::Exporter;
use crate::packages::export::solutions::Labelled;

impl Exporter<'_> {
    pub(super) fn add_cms_sources(&mut self, task: &str) -> Result<()> {
        let rules = &self.suite.rules;
        let role = if self.problem.is_interactive() { "stub" } else { "grader" };
        let as_task = |java: &str| with_word(java, "Solution", task);
        let mut languages = Vec::new();
        for grader in self.graders()? {
            let ending = &grader.language.extensions[0];
            let main = match ending.as_str() {
                // The loader takes one source for each language, and headers.
                _ if grader.others.iter().any(|(name, _)| extension(name) != "h") => continue,
                "c" | "cpp" => grader.main,
                "rs" => grader
                    .main
                    .replace("mod solution;", &format!("#[path = \"{task}.rs\"]\nmod solution;")),
                "java" => as_task(&with_word(&grader.main, &grader.name, role)),
                "py" => {
                    let import = format!("from {task} import");
                    let main = with_word(&grader.main, "from solution import", &import);
                    let main =
                        with_word(&main, "import solution", &format!("import {task} as solution"));
                    main.replace(" as solution as ", " as ")
                }
                _ => continue,
            };
            self.package.add(format!("sol/{role}.{ending}"), main);
            for (name, text) in grader.others {
                self.package.add(format!("att/{name}"), &*text);
                self.package.add(format!("sol/{name}"), text);
            }
            if let Some(starter) = grader.starter {
                let starter = if ending == "java" { as_task(&starter) } else { starter };
                self.package.add(format!("att/{task}.{ending}"), starter);
            }
            languages.push(grader.language.name.clone());
        }
        if self.problem.has_graders() {
            if languages.is_empty() {
                return Err(self.refusal(msg!("export-no-grader")));
            }
            let languages = languages.join(", ");
            self.notes.push(msg!("export-cms-graders", languages, task));
        }
        for Labelled { solution, source } in self.labelled()? {
            let name = &solution.name;
            let Some((language, text)) = source else {
                self.notes.push(msg!("export-solutions-left-out", names = name));
                continue;
            };
            let mut files = [&rules.input_file, &rules.output_file].into_iter().flatten();
            if rules.standard_streams
                && !self.problem.has_graders()
                && !files.all(|file| text.contains(file))
            {
                self.notes.push(msg!("export-cms-stream-solution", name));
            }
            // The loader would take these for graders.
            let prefix = if ["grader", "stub"].contains(&stem(name)) { "_" } else { "" };
            let is_renamed = language.named_by_class && self.problem.has_graders();
            let text = if is_renamed { as_task(&text) } else { text };
            self.package.add(self.package.unused("sol", &format!("{prefix}{name}")), text);
            self.solutions += 1;
        }
        // Even empty, since the loader of an interactive task needs the folder.
        let labels =
            self.problem.folder.has_file(EXPECTED).then(|| self.problem.folder.read_text(EXPECTED));
        self.package.add("sol/expected.toml", labels.transpose()?.unwrap_or_default());
        Ok(())
    }
}
