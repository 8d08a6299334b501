//! A task as CMS's `italy_yaml` loader reads it.

mod scoring;
mod sources;

use super::Exporter;
use super::adapt::{Adaptation, Partial, Role};
use crate::model::{Call, Channel, Compare, Locale, Protocol, Result, msg};
use crate::packages::yaml::quoted;

/// CMS names a submission after its task, so this must do for a module or a class.
pub fn task_name(id: &str) -> String {
    let name = id.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
    let is_fit = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && !["grader", "stub"].contains(&name.as_str());
    if is_fit { name } else { format!("task{name}") }
}

impl Exporter<'_> {
    pub(super) fn cms(&mut self) -> Result<()> {
        let rules = &self.suite.rules;
        let name = task_name(&self.problem.id);
        let main = self.shown_statement().map(|statement| statement.locale).unwrap_or_default();
        let mut lines = vec![
            format!("name: {}", quoted(&name)),
            format!("title: {}", quoted(self.problem.title.get(main))),
            format!("primary_language: {}", main.code()),
            format!("time_limit: {:?}", rules.time_limit.as_secs_f64()),
            format!("memory_limit: {}", self.mebibytes(rules.memory_limit)),
        ];
        // Left out, these two would mean input.txt and output.txt.
        for (key, file) in [("infile", &rules.input_file), ("outfile", &rules.output_file)] {
            lines.push(format!("{key}: {}", quoted(file.as_deref().unwrap_or_default())));
        }
        if rules.standard_streams && (rules.input_file.is_some() || rules.output_file.is_some()) {
            self.notes.push(msg!("export-cms-files-only"));
        }
        let left_out = |call: &Call| msg!("export-validator-left-out", name = call.file);
        self.notes.extend(self.problem.validators.iter().map(left_out));
        lines.extend(rules.output_only.then(|| "output_only: true".to_owned()));
        // Programs that both swap their FIFOs still meet.
        let channel =
            if self.suite.task.channel() == Channel::Streams { "std_io" } else { "fifo_io" };
        lines.extend(self.problem.is_interactive().then(|| format!("user_io: {channel}")));
        let instances = self.suite.task.instances();
        lines.extend((instances > 1).then(|| format!("num_processes: {instances}")));
        lines.extend(self.add_cms_tests()?);
        lines
            .push("score_mode: max_subtask\nscore_precision: 2\ntoken_mode: disabled\n".to_owned());
        self.package.add("task.yaml", lines.join("\n"));

        let language = |locale| if locale == Locale::El { "greek" } else { "english" };
        let is_only = self.request.statements.len() == 1;
        for statement in &self.request.statements {
            let file = if is_only { "statement" } else { language(statement.locale) };
            self.package.add(format!("statement/{file}.pdf"), &*statement.pdf);
            self.package.add(format!("statement/{file}.md"), &*statement.markdown);
        }
        self.add_images("statement");
        if self.request.statements.len() > 1 {
            // CMS before 1.5 reads this name alone.
            let original = format!("statement/{}.pdf", language(main));
            self.package.link("statement/statement.pdf".to_owned(), original);
        }
        self.add_manager()?;
        self.add_cms_sources(&name)?;
        self.attach_files("att")?;
        self.note_time_allowances();
        Ok(())
    }

    fn add_manager(&mut self) -> Result<()> {
        let own = self.suite.task.protocol();
        let how = |role| Adaptation { role, own, caller: Protocol::Cms, partial: Partial::Fail };
        let (name, adapted) = match (self.suite.task.interactor(), self.suite.task.checker()) {
            (Some(_), Some(_)) => {
                return Err(self.refusal(msg!("export-cms-interactor-and-checker")));
            }
            (Some(interactor), None) => {
                if own != Protocol::Cms && self.suite.tests.iter().any(|test| test.answer.size > 0)
                {
                    self.notes.push(msg!("export-cms-no-answers"));
                }
                ("manager", self.adapt(interactor, how(Role::Interactor))?)
            }
            (None, Some(checker)) => ("checker", self.adapt(checker, how(Role::Checker))?),
            (None, None) => match self.suite.task.compare() {
                Compare::Lines => return Ok(()),
                Compare::Tokens => {
                    self.notes.push(msg!("export-cms-lines"));
                    return Ok(());
                }
                _ => ("checker", self.comparer(how(Role::Checker))?),
            },
        };
        self.package.add(format!("check/{name}.{}", adapted.extension), &*adapted.source);
        let command = adapted.command(name, name, true);
        let build = format!("#!/bin/sh\ncd \"$(dirname \"$0\")\" &&\n    {command}\n");
        self.package.executable("check/build", build);
        // A dynamic executable names its loader near its start.
        let is_dynamic = adapted.executable.windows(4).take(2048).any(|bytes| bytes == b"/ld-");
        self.notes.push(match adapted.extension {
            "py" => msg!("export-cms-script", name),
            _ if is_dynamic => msg!("export-cms-dynamic", name),
            _ => msg!("export-cms-executable", name, machine = std::env::consts::ARCH),
        });
        self.package.executable(format!("check/{name}"), adapted.executable);
        Ok(())
    }
}
