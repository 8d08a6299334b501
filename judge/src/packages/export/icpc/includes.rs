//! `include/`: the graders, under the names in which the format starts a program.

use super::Plan;
use crate::model::text::with_word;
use crate::model::{Language, Result, msg};
use crate::packages::export::Exporter;
use crate::packages::export::package::safe_name;

impl Exporter<'_> {
    pub(super) fn add_includes(&mut self, plan: Plan) -> Result<()> {
        let mut languages = Vec::new();
        for grader in self.graders()? {
            let Some(code) = language_code(&grader.language) else { continue };
            let (name, main) = match code {
                "c" | "cpp" => (format!("grader.{code}"), grader.main),
                "java" => ("Main.java".to_owned(), with_word(&grader.main, &grader.name, "Main")),
                "python3" if !plan.is_legacy => ("__main__.py".to_owned(), grader.main),
                _ => (format!("main.{}", grader.language.extensions[0]), grader.main),
            };
            self.package.add(format!("include/{code}/{name}"), main);
            for (name, text) in grader.others {
                if !grader.language.owns(&name) {
                    self.package.add(format!("attachments/{}", safe_name(&name)), &*text);
                }
                self.package.add(format!("include/{code}/{name}"), text);
            }
            if let Some(starter) = grader.starter {
                let folder =
                    if plan.is_legacy { String::new() } else { format!("templates/{code}/") };
                self.package.add(
                    format!("attachments/{folder}{}", self.solution_name(&grader.language)),
                    starter,
                );
            }
            languages.push(grader.language.name.clone());
        }
        for name in &self.problem.includes {
            let code = self
                .context
                .languages()
                .named(name)
                .ok()
                .and_then(|language| language_code(language));
            if name == "default" && plan.is_legacy {
                return Err(
                    self.refusal(msg!("export-cannot-express", feature = "`include/default/`"))
                );
            }
            self.copy_folder(
                &format!("include/{name}"),
                &format!("include/{}", code.unwrap_or(name)),
            )?;
        }
        if self.problem.has_graders() && languages.is_empty() {
            return Err(self.refusal(msg!("export-no-grader")));
        }
        languages.extend_from_slice(&self.problem.includes);
        if !languages.is_empty() {
            self.notes.push(msg!("export-icpc-graders", languages = languages.join(", ")));
        }
        Ok(())
    }

    pub(super) fn solution_name(&self, language: &Language) -> String {
        let stem =
            if language.named_by_class { "Solution" } else { self.problem.solution_stem(language) };
        format!("{stem}.{}", language.extensions[0])
    }
}

fn language_code(language: &Language) -> Option<&'static str> {
    let id =
        if matches!(language.id.as_str(), "python" | "pypy") { "python3" } else { &language.id };
    ["c", "cpp", "java", "javascript", "python3", "rust"].into_iter().find(|code| *code == id)
}
